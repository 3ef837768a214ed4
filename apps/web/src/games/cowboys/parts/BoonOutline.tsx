import type { Boon } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { BurstShape } from '../../../ui/Burst.tsx';
import { ORANGE, PAPER, RED, TIN } from './palette.ts';

const SKY = '#58b7f5';

/** Each has a shape of its own, round a disc whose radius is 33 units. */
const outlines: Readonly<Record<Boon, ReactNode>> = {
  deflector: <path d="M0-49l42 24v50L0 49l-42-24v-50z" fill={SKY} stroke={PAPER} strokeWidth="3" />,
  cloak: (
    <circle
      r="44"
      fill="none"
      stroke={SKY}
      strokeWidth="6"
      strokeDasharray="0 11.5"
      strokeLinecap="round"
    />
  ),
  mirror: (
    <rect x="-41" y="-41" width="82" height="82" rx="4" fill={TIN} stroke={SKY} strokeWidth="5" />
  ),
  deadman: (
    <g fill="none" strokeWidth="10">
      <circle r="42" stroke={PAPER} />
      <circle r="42" stroke={RED} strokeDasharray="16.5" />
    </g>
  ),
  plasma: (
    <g transform="scale(1.15)">
      <BurstShape fill={ORANGE} />
    </g>
  ),
};

export function BoonOutline({ boon }: { readonly boon: Boon }): ReactNode {
  return (
    <svg className="cowboys-outline" viewBox="-50 -50 100 100" aria-hidden="true">
      {outlines[boon]}
    </svg>
  );
}
