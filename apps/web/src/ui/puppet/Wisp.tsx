import type { ComponentProps, ReactNode } from 'react';
import { CREAM, INK } from './ink.tsx';

/** A ghost in miniature, with a scarf of its player's colour. */
export function Wisp({
  colour,
  ...svg
}: ComponentProps<'svg'> & { readonly colour: string }): ReactNode {
  return (
    <svg viewBox="-24 -27 48 54" aria-hidden="true" {...svg}>
      <g stroke={INK} strokeWidth="3" strokeLinejoin="round">
        <path d="M-19 24V-4a19 20 0 0 1 38 0V24l-9-7-10 7-10-7z" fill={CREAM} />
        <path d="M-17.5 4h35v8h-35z" fill={colour} stroke="none" />
        <path d="M-7-11v5M7-11v5" strokeWidth="6" strokeLinecap="round" />
      </g>
    </svg>
  );
}
