import type { ReactNode } from 'react';
import type { Costume } from '../../../ui/puppet/costume.ts';

/** A fedora. */
export const costume: Costume = {
  hat: (
    <g transform="rotate(-6)">
      <path d="M-29 0L-24-29Q-12-36 0-29 12-36 24-29L29 0z" fill="#5a5560" />
      <path d="M-27-12H27L29 0H-29z" fill="currentColor" strokeWidth="3" />
      <path d="M-50 1Q0-8 52-2 30 10 0 8T-50 1z" fill="#5a5560" />
    </g>
  ),
};

/** For whoever sits a round out. */
export const bandages: ReactNode = (
  <g fill="#fff" strokeWidth="3">
    <path d="M-44-24L40-6 42 6-47-12z" />
    <path d="M20 40L34 100Q0 116-30 92z" />
  </g>
);
