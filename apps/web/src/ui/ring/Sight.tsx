import type { ReactNode } from 'react';
import { ImpactShape } from '../Burst.tsx';
import { towards } from './geometry.ts';
import type { SightLine } from './sight-lines.ts';
import { degreesTo } from './trajectory.ts';

interface Props {
  readonly line: SightLine;
  readonly disc: number;
  /** The shooter's. */
  readonly colour: string;
}

/** In heads: how far short of its target a shot is stopped or turned. */
const SHIELD_REACH = 0.85;

/** On a ring of whole figures: the line from a gun, and the dot that it leaves on a coat. */
export function Sight({ line: { aim, curve }, disc, colour }: Props): ReactNode {
  if (!curve) return null;
  const { state = 'aiming', ends } = aim;
  const { from, control } = curve;
  const to = ends ? towards(curve.to, control, SHIELD_REACH * disc) : curve.to;
  const path = `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`;
  const scale = `scale(${disc / 100})`;
  const tip = `translate(${to.x} ${to.y}) ${scale} rotate(${degreesTo(control, to)})`;
  const back = `M${to.x} ${to.y}Q${control.x} ${control.y + disc} ${from.x} ${from.y + 0.3 * disc}`;
  return (
    <g className="sight" data-state={state} color={colour}>
      <path className="sight-casing" d={path} pathLength={state === 'firing' ? 1 : undefined} />
      <path className="sight-line" d={path} pathLength={state === 'firing' ? 1 : undefined} />
      <g transform={tip}>
        {state === 'firing' ? (
          <Impact size={ends ? 0.45 : 0.7} />
        ) : (
          <path className="sight-dot" d="M-12 0L-38-13V13zM0-9A9 9 0 0 1 0 9 9 9 0 0 1 0-9z" />
        )}
      </g>
      {ends === 'returned' && (
        <g className="sight-back">
          <path className="sight-casing" d={back} pathLength={1} />
          <path className="sight-line" d={back} pathLength={1} />
          <g transform={`translate(${from.x} ${from.y + 0.3 * disc}) ${scale}`}>
            <Impact size={0.7} />
          </g>
        </g>
      )}
    </g>
  );
}

function Impact({ size }: { readonly size: number }): ReactNode {
  return (
    <g transform={`scale(${size})`}>
      <g className="sight-impact">
        <ImpactShape fill="currentColor" />
      </g>
    </g>
  );
}
