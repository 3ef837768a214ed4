import type { ReactNode } from 'react';
import { INK, inked } from '../../ui/puppet/ink.tsx';

/** The prize, for use inside an inked SVG: 100 units across, centred. */
const duckShape: ReactNode = (
  <>
    <path d="M30-27C42-30 50-26 49-21 47-14 38-11 28-13z" fill="#f0762b" />
    <path
      d="M-46-8C-38 0-24 2-5-2A24 24 0 1 1 25-3C36 4 40 14 36 25 32 37 18 41-4 41-34 41-48 22-46-8z"
      fill="#ffd23f"
    />
    <path d="M-24 13C-20 28 4 30 11 15" fill="none" />
    <circle cx="17" cy="-27" r="4" fill={INK} stroke="none" />
  </>
);

export function Duck(): ReactNode {
  return (
    <svg className="tiebreak-duck" viewBox="-54 -54 108 108" aria-hidden="true">
      <g {...inked}>{duckShape}</g>
    </svg>
  );
}

/** As a puppet's `gear`. */
export const duckInArms: ReactNode = <g transform="translate(0 88) scale(.8)">{duckShape}</g>;
export const duckOnHead: ReactNode = <g transform="translate(0 -66) scale(.72)">{duckShape}</g>;
