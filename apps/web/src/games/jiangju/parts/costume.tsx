import type { ReactNode } from 'react';
import type { Costume } from '../../../ui/puppet/costume.ts';
import { INK } from '../../../ui/puppet/ink.tsx';

/** A flat cap, with dark glasses pushed up on it. */
export const costume: Costume = {
  hat: (
    <g transform="rotate(-5)">
      <path d="M-42 4C-48-18-22-28 4-27S50-12 42 4Q0-4-42 4z" fill="#56647a" />
      <path d="M-42 4Q0-4 42 4 34 11 0 8T-42 4z" fill="currentColor" strokeWidth="3.5" />
      <path
        d="M-26-19H26M-25-19v5q2 7 11 7t10-12M25-19v5q-2 7-11 7T4-19"
        fill={INK}
        strokeWidth="3"
      />
      <path d="M-19-12l5-4M10-12l5-4" stroke="#4be8b0" strokeWidth="2" />
    </g>
  ),
};

export const vest: ReactNode = (
  <g strokeWidth="3.5">
    <path d="M-27 44H-14L0 62 14 44H27L35 112H-35z" fill="#f5b83d" />
    <path d="M-31 80H31M-33 96H33" />
  </g>
);
