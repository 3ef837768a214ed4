import type { ReactNode } from 'react';

export const INK = '#1a1210';
export const CREAM = '#fff4de';

/** The thick line that the whole cast is drawn in. Attributes, so that a copy needs no stylesheet. */
export const inked = {
  stroke: INK,
  strokeWidth: 4.5,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;

/** Draws the right half of something, and its mirror image. */
export function Both({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}
