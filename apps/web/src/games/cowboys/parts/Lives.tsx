import { range } from '@standoff/rules';
import type { ReactNode } from 'react';
import { INK, RED } from './palette.ts';

export function Heart({ isLost = false }: { readonly isLost?: boolean }): ReactNode {
  return (
    <svg viewBox="-27 -25 54 52" aria-hidden="true">
      <path
        d="M0 22C-34 0-24-22-10-20Q-3-19 0-11 3-19 10-20C24-22 34 0 0 22z"
        fill={isLost ? INK : RED}
        stroke={isLost ? '#8f7fb5' : '#fff'}
        strokeWidth="5"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function Lives({ left, of }: { readonly left: number; readonly of: number }): ReactNode {
  return (
    <span className="cowboys-lives">
      {range(1, of).map((life) => (
        <Heart key={life} isLost={life > left} />
      ))}
    </span>
  );
}
