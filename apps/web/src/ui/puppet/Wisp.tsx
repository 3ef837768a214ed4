import type { ReactNode } from 'react';
import { colourOf } from './coats.ts';
import { CREAM, INK } from './ink.tsx';
import './wisp.css';

/** A ghost in miniature, with a scarf of its player's colour: 60 units tall, centred. */
function WispShape({ look }: { readonly look: number }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="3.5" strokeLinejoin="round">
      <path d="M-22 28V-6a22 22 0 0 1 44 0V28l-11-8-11 9-11-9z" fill={CREAM} />
      <path d="M-20 3H20V12H-20z" fill={colourOf(look)} stroke="none" />
      <path d="M-8-12v6M8-12v6" strokeWidth="6" strokeLinecap="round" />
    </g>
  );
}

export function Wisp({ look }: { readonly look: number }): ReactNode {
  return (
    <svg className="wisp" viewBox="-32 -32 64 64" aria-hidden="true">
      <WispShape look={look} />
    </svg>
  );
}

interface CrowdProps {
  /** One for each ghost. */
  readonly looks: readonly number[];
}

/** Ghosts at a puppet's shoulders, to be worn as its `gear`. */
export function WispGear({ looks }: CrowdProps): ReactNode {
  return looks.map((look, place) => (
    <g
      key={look}
      transform={`translate(${place % 2 ? 66 : -66} ${48 + 40 * (place >> 1)}) scale(1.15)`}
    >
      <g className="wisp-hovering">
        <WispShape look={look} />
      </g>
    </g>
  ));
}

/** The same, beside a face: a seat's `outline`. */
export function WispOutline({ looks }: CrowdProps): ReactNode {
  return (
    <svg className="wisp-outline" viewBox="-75 -75 150 150" aria-hidden="true">
      <g transform="translate(0 -30)">
        <WispGear looks={looks} />
      </g>
    </svg>
  );
}
