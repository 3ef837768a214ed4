/** A container's content box, and what its lengths are measured in, all in px. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly em: number;
  readonly rem: number;
}

const innermost = /\(([^()]*)\)/;
const comparison = /^(width|height|aspect-ratio) ?([<>])(=?) ?([\d.]+)(px|em|rem)?$/;

/** Whether the condition of an `@container` holds. It throws on one that it cannot read. */
export function holds(condition: string, box: Box): boolean {
  if (innermost.test(condition)) {
    const simpler = condition.replace(innermost, (_, inner) => ` ${holds(inner, box)} `);
    return holds(simpler, box);
  }
  const words = condition.trim().split(/\s+/);
  if (!words.every((word) => /^(true|false|and|or|not)$/.test(word)))
    return compares(words.join(' '), box);
  if (words[0] === 'not') return words[1] === 'false';
  return words.includes('or') ? words.includes('true') : !words.includes('false');
}

function compares(text: string, { width, height, em, rem }: Box): boolean {
  const [, feature, sign, orEqual, number, unit] = comparison.exec(text) ?? [];
  if (!feature) throw new Error(`write (${text}) in a container query like (width >= 20em)`);
  const size = feature === 'width' ? width : feature === 'height' ? height : width / height;
  const limit = Number(number) * (unit === 'em' ? em : unit === 'rem' ? rem : 1);
  if (size === limit) return orEqual === '=';
  return sign === '<' ? size < limit : size > limit;
}
