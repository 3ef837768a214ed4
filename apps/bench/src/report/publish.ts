import { readFileSync, writeFileSync } from 'node:fs';
import type { Results } from '../results.ts';
import { chartOf } from './chart.ts';
import { withSection } from './markdown.ts';
import { sectionsOf } from './sections.ts';

// From the built program, in apps/bench/dist.
const docs = new URL('../../../docs/', import.meta.url);
const PAGE = new URL('performance.md', docs);
const FIGURES = new URL('performance.json', docs);
const CHART = new URL('pictures/performance.svg', docs);

export function toJson(value: object): string {
  const rounded = (_: string, each: unknown) =>
    typeof each === 'number' && !Number.isInteger(each) ? Number(each.toPrecision(4)) : each;
  return `${JSON.stringify(value, rounded, 2)}\n`;
}

/** Parts that were not run keep their figures, unless those are from another machine. */
export function publish(fresh: Results): void {
  const kept: Results = JSON.parse(readFileSync(FIGURES, 'utf8'));
  const json = toJson(kept.machine === fresh.machine ? { ...kept, ...fresh } : fresh);
  const results: Results = JSON.parse(json);
  const blank = readFileSync(PAGE, 'utf8').replace(
    /(<!-- \w+ -->).*?(<!-- end -->)/gs,
    '$1\n\nNot measured on this machine.\n\n$2',
  );
  const page = sectionsOf(results).reduce((text, section) => withSection(text, ...section), blank);
  writeFileSync(FIGURES, json);
  writeFileSync(PAGE, page);
  if (results.duels) writeFileSync(CHART, chartOf(results.duels));
}
