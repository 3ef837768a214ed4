import type { ComponentProps, ReactNode } from 'react';
import { INK } from '../puppet/ink.tsx';

/** No player's coat or ghost has this colour. */
const SHEET = '#c8fff0';

/** The middle of each pair of eyes. */
const WATCHERS = [
  [0, -19],
  [-14, -7],
  [14, -7],
  [0, 3],
  [-17, 13],
  [17, 13],
] as const;

/** The audience's ghost: many heads under one sheet. */
export function CrowdWisp(svg: ComponentProps<'svg'>): ReactNode {
  return (
    <svg viewBox="-34 -34 68 68" aria-hidden="true" data-ghost="crowd" {...svg}>
      <path
        d="M-31 31V12a11 11 0 0 1 5-10a14 14 0 0 1 13-21a13 13 0 0 1 26 0a14 14 0 0 1 13 21a11 11 0 0 1 5 10V31l-10-7-10 7-11-7-11 7-10-7z"
        fill={SHEET}
        stroke={INK}
        strokeWidth="3"
        strokeLinejoin="round"
      />
      <path
        d={WATCHERS.map(([x, y]) => `M${x - 3.5} ${y - 1.5}v3m7-3v3`).join('')}
        stroke={INK}
        strokeWidth="4.4"
        strokeLinecap="round"
      />
    </svg>
  );
}
