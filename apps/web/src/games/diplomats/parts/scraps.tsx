import { range } from '@standoff/rules';
import type { ReactNode } from 'react';

export const NEWSPRINT = '#eadfc2';
export const INK = '#1a1210';
export const BAIZE = '#17633f';
export const WAX = '#b9231a';

const waxEdge = range(0, 59)
  .map((step) => {
    const angle = (step * Math.PI) / 30;
    const radius = 45 + 2.6 * Math.sin(angle * 7) + 2 * Math.sin(angle * 4 + 1);
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  })
  .join(' ');

/** A blob of sealing wax, 100 units across, for use inside an SVG. */
export function SealShape(): ReactNode {
  return (
    <>
      <polygon points={waxEdge} fill={WAX} />
      <circle r="34" fill="#981811" stroke="#d9483a" strokeWidth="3" />
    </>
  );
}

const columns = [-42, -12, 18]
  .flatMap((x, column) =>
    range(column === 1 ? 7 : 0, 14).map(
      (line) => `M${x} ${-24 + line * 5}h${(line + column * 2) % 5 === 4 ? 14 : 25}`,
    ),
  )
  .join('');

/** A page torn from a newspaper, 100 units by 110, for use inside an SVG. */
export function Newspaper({ transform }: { readonly transform: string }): ReactNode {
  return (
    <g transform={transform}>
      <path
        d="M-50-54l99-1 2 30-3 14 3 20-1 42-11 4-9-4-13 5-10-4-14 4-9-5-12 4-11-3-11 3 2-38-3-30z"
        fill={NEWSPRINT}
      />
      <g stroke={INK} fill="none">
        <path d="M-42-42h85" strokeWidth="11" strokeDasharray="7 2 4 2 8 2 3 2 6 6" />
        <path d="M-42-31h85" />
        <path d={columns} strokeWidth="1.7" strokeDasharray="6 1.4 3 1.4 8 1.4" opacity=".6" />
      </g>
      <path d="M-12-25h25v31h-25z" fill={INK} opacity=".8" />
      <path d="M-8 6q0-9 6-10a6 6 0 1 1 5 0q6 1 6 10z" fill={NEWSPRINT} />
    </g>
  );
}
