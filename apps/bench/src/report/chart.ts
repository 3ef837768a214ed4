import { contestants, titles } from '../contestants.ts';
import type { Duels, Series } from '../parts/duels.ts';
import { mean } from '../statistics.ts';
import { figure } from './markdown.ts';
import { duelMeasures } from './sections.ts';

const PANEL = { width: 400, height: 150 };
const BAR = { left: 135, longest: 200, height: 18, pitch: 25 };

/** One panel of bars for each measure, two across. */
export function chartOf(duels: Duels): string {
  const panels = Object.entries(duelMeasures).map(([key, title], index) => {
    const [x, y] = [(index % 2) * PANEL.width, Math.floor(index / 2) * PANEL.height];
    return `<g transform="translate(${x} ${y})">\n${panel(title, duels[key as keyof Duels])}\n</g>`;
  });
  const size = `0 0 ${2 * PANEL.width} ${2 * PANEL.height + 10}`;
  return `\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="${size}" font-family="sans-serif" font-size="13" fill="#222">
<title>The same duel on four servers. Shorter bars are better.</title>
<rect width="100%" height="100%" fill="#fff"/>
${panels.join('\n')}
</svg>
`;
}

function panel(title: string, series: Series): string {
  const values = contestants.map((name) => mean(series[name] ?? []));
  const bars = contestants.map((name, row) => {
    const value = values[row] ?? 0;
    const width = Math.max(1, Math.round((BAR.longest * value) / Math.max(...values)));
    const top = 42 + row * BAR.pitch;
    const fill = name === 'standoff' ? '#c8372d' : '#9aa0a6';
    return `\
<text x="${BAR.left - 8}" y="${top + 14}" text-anchor="end">${titles[name]}</text>
<rect x="${BAR.left}" y="${top}" width="${width}" height="${BAR.height}" fill="${fill}"/>
<text x="${BAR.left + width + 6}" y="${top + 14}">${figure(value)}</text>`;
  });
  return [`<text x="20" y="28" font-weight="bold">${title}</text>`, ...bars].join('\n');
}
