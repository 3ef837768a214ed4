import { readFileSync, writeFileSync } from 'node:fs';
import type { Results } from '../results.ts';
import { chartOf } from './chart.ts';
import { checkMarks, withSections } from './markdown.ts';
import { sectionsOf } from './sections.ts';

// From the built program, in apps/bench/dist.
const docs = new URL('../../../docs/', import.meta.url);
const PAGES = ['performance.md', 'responsiveness.md'].map((name) => new URL(name, docs));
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
  const sections = new Map(sectionsOf(results));
  const pages = PAGES.map((file) => ({ file, text: readFileSync(file, 'utf8') }));
  checkMarks(pages.map(({ text }) => text).join(''), sections.keys());
  writeFileSync(FIGURES, json);
  for (const { file, text } of pages) writeFileSync(file, withSections(text, sections));
  if (results.duels) writeFileSync(CHART, chartOf(results.duels));
}
