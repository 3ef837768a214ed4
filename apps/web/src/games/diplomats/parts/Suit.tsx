import type { Nation } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';

const RED = '#b9231a';
const BLACK = '#1a1210';

const suits: Record<Nation, { readonly d: string; readonly fill: string }> = {
  russia: { fill: RED, d: 'M0-12Q4-5 10 0Q4 5 0 12Q-4 5-10 0Q-4-5 0-12z' },
  france: {
    fill: RED,
    d: 'M0 11C-4 5-11 1-11-5c0-7 9-8 11-1c2-7 11-6 11 1C11 1 4 5 0 11z',
  },
  germany: {
    fill: BLACK,
    d: 'M0-12C4-6 11-3 11 3c0 5-7 7-10 2q0 5 4 7H-5q4-2 4-7c-3 5-10 3-10-2C-11-3-4-6 0-12z',
  },
  america: {
    fill: BLACK,
    d: 'M-3.4-2.4a5.3 5.3 0 1 1 6.8 0A5.3 5.3 0 1 1 1 4q0 6 4 8H-5q4-2 4-8a5.3 5.3 0 1 1-2.4-6.4z',
  },
};

/** A nation's suit, 24 units across, for use inside an SVG. */
export function SuitShape({ nation }: { readonly nation: Nation }): ReactNode {
  return <path {...suits[nation]} />;
}

export function Suit({ nation }: { readonly nation: Nation }): ReactNode {
  return (
    <svg className="dip-suit" viewBox="-12 -12 24 24" aria-hidden="true">
      <SuitShape nation={nation} />
    </svg>
  );
}
