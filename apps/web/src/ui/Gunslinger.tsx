import type { ReactNode } from 'react';
import { PistolShape } from './Pistol.tsx';
import './gunslinger.css';

export type Pose = 'wait' | 'load' | 'aim' | 'brace';

interface Props {
  readonly pose: Pose;
  readonly scarf: string;
  readonly facing?: 'left' | 'right';
  readonly reeling?: boolean;
  /** Drawn in the figure's own units: 240 by 260, with the raised muzzle at 218, 80. */
  readonly children?: ReactNode;
}

/** A silhouette in a hat and a poncho. */
export function Gunslinger({
  pose,
  scarf,
  facing = 'right',
  reeling = false,
  children,
}: Props): ReactNode {
  return (
    <svg
      className="gunslinger"
      viewBox="0 0 240 260"
      data-pose={pose}
      data-facing={facing}
      data-reeling={reeling}
      aria-hidden="true"
    >
      <g className="gunslinger-figure">
        <path d="M58 148l-9 50-9 48-7 4v10h34l1-14 6-44 10-26 12 28 2 42-1 14h37c0-7-8-8-14-13l1-48-13-51z" />
        <path d="M68 68h28l18 12 9 62-9-3-3 12-9-4-4 14-9-5-6 14-8-9-8 9-5-10-9 7-3-10-10 5 1-10-10 2 17-62z" />
        <path d="M69 46h29l3 10-4 2-1 9-8 5-17-3z" />
        <path d="M46 124l68-12 1 7-71 12zM42 137l74-12v3l-75 12z" fill={scarf} />
        <path d="M67 65l30 2 4 7-15 18-21-18-20 6 5-10-10-6z" fill={scarf} />
        <path
          className="gunslinger-hat"
          d="M38 36q10 8 25 7l5-25q7-4 14 2 8-6 15-2l5 25q16 0 26-8-4 17-45 17T38 36z"
        />
        <g className="gunslinger-arm">
          <path d="M100 78l36 4 28 4v13l-30 1-34 2a12 12 0 0 1 0-24z" />
          <g transform="translate(160 80) scale(.85)">
            <PistolShape />
          </g>
        </g>
      </g>
      {children}
    </svg>
  );
}
