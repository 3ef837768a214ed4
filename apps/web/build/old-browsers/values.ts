import { type Declaration, list, type Root } from 'postcss';
import valueParser from 'postcss-value-parser';

/** The page's own `line-height`. */
const LINE = '1.25em';

/** Rewrites the units, keywords and colours that are too new. */
export function lowerValues(root: Root): void {
  const palette = new Map<string, string>();
  root.walkRules(/^:root$/, (rule) =>
    rule.walkDecls(/^--/, ({ prop, value }) => void palette.set(`var(${prop})`, value)),
  );
  root.walkDecls((declaration) => {
    declaration.value = oldValue(declaration, palette);
    if (declaration.prop === 'overflow-wrap' && declaration.value === 'anywhere')
      declaration.assign({ prop: 'word-break', value: 'break-word' });
  });
}

function oldValue({ prop, value }: Declaration, palette: Map<string, string>): string {
  if (prop.startsWith('overflow')) return value.replaceAll('clip', 'hidden');
  if (/^(align|justify|place)-/.test(prop)) return value.replace(/(?<!-)(start|end)/g, 'flex-$1');
  // A container's own lengths are measured by the one round it, but its variables are for its children.
  const container = prop.startsWith('--') ? '--inner' : '--outer';
  const [width, height] = [`var(${container}-w)`, `var(${container}-h)`];
  const units: Record<string, string> = {
    cqw: width,
    cqi: width,
    cqh: height,
    cqb: height,
    cqmin: `min(${width},${height})`,
    cqmax: `max(${width},${height})`,
    dvh: 'var(--window-h)',
    dvw: 'var(--window-w)',
    lh: LINE,
  };
  return valueParser.stringify(valueParser(value).nodes, (node) => {
    if (node.type === 'function' && node.value === 'color-mix')
      return plainColour(valueParser.stringify(node.nodes), palette);
    const length = node.type === 'word' && valueParser.unit(node.value);
    const unit = length && units[length.unit];
    return unit ? `calc(${length.number}*${unit})` : undefined;
  });
}

/** The larger part of a mix, or a see-through colour if the palette tells what it is. */
function plainColour(mix: string, palette: Map<string, string>): string {
  const [, first = '', second = ''] = list.comma(mix);
  const [[one = '', share], [other = '', rest = '50%']] = [split(first), split(second)];
  const percent = share ? Number.parseFloat(share) : 100 - Number.parseFloat(rest);
  const known = palette.get(one) ?? '';
  if (/^(transparent|#0000)$/.test(other) && /^#\w{6}$/.test(known))
    return (
      known +
      Math.round(percent * 2.55)
        .toString(16)
        .padStart(2, '0')
    );
  return percent >= 50 ? one : other;
}

function split(part: string): string[] {
  return list.space(part.replace(/\)(?=[\d.])/, ') '));
}
