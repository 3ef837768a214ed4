import type { Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { BurstShape } from '../Burst.tsx';
import { PistolShape } from '../Pistol.tsx';
import { degreesTo, distance, nearestTurn, type Point } from './geometry.ts';

export interface Aim {
  readonly from: Seat;
  /** May be the shooter's own seat. Null draws the gun alone, lowered. */
  readonly at: Seat | null;
  /** Tells apart the guns of a player who has two. */
  readonly gun?: number;
  /** `taut` is cocked or about to fire; `spent` has fired, or cannot. */
  readonly state?: 'aiming' | 'taut' | 'firing' | 'spent';
}

interface Props {
  readonly aim: Aim;
  readonly from: Point;
  readonly to: Point | null;
  readonly middle: Point;
  readonly disc: number;
  readonly colour: string;
}

/** Lengths in hundredths of a disc, along the gun's own line of sight. */
const GRIP = 56;
const MUZZLE = 122;
const SHORT_OF_TARGET = 58;
/** Lines keep to one side, so that two who aim at each other do not share one. */
const LANE = 13;

/** A gun that swings round its owner, and its line across the table. */
export function AimLine({ aim, from, to, middle, disc, colour }: Props): ReactNode {
  const { gun = 0, state = 'aiming' } = aim;
  const atSelf = aim.at === aim.from;
  const across = to && !atSelf ? to : null;
  const heading = across ? degreesTo(from, across) : degreesTo(from, middle) + 28 * (2 * gun - 1);
  const degrees = useShortestSwing(heading);
  const tip = across ? (100 * distance(from, across)) / disc - SHORT_OF_TARGET : 0;
  // Next to a near neighbour the gun shrinks, to leave room for the arrow.
  const scale = across ? Math.max(0.45, Math.min(1, (tip - GRIP - 24) / (MUZZLE - GRIP))) : 1;
  const muzzle = GRIP + (MUZZLE - GRIP) * scale;
  const upright = Math.cos((degrees * Math.PI) / 180) < 0 ? -1 : 1;
  const lane = gun === 0 ? LANE : -LANE;
  const held = atSelf
    ? `translate(${MUZZLE}) scale(-1 ${upright})`
    : `translate(${GRIP}) scale(${scale} ${scale * upright})`;

  return (
    <g
      className="aim"
      data-state={to ? state : 'lowered'}
      color={colour}
      transform={`translate(${from.x} ${from.y}) scale(${disc / 100})`}
    >
      <g className="aim-swing" style={{ rotate: `${degrees}deg` }}>
        <g transform={`translate(0 ${lane})`}>
          {across && (
            <g key={aim.at} className="aim-line">
              <path className="aim-shaft" d={`M${muzzle} 0H${Math.max(muzzle, tip - 18)}`} />
              <path className="aim-head" d={`M${tip} 0l-26 -13v26z`} />
            </g>
          )}
          <g className="aim-gun" transform={held}>
            <PistolShape />
          </g>
          {to && state === 'firing' && (
            <g transform={`translate(${atSelf ? GRIP : muzzle + 14}) scale(.62)`}>
              <g className="aim-flash">
                <BurstShape fill="var(--gold)" />
              </g>
            </g>
          )}
        </g>
      </g>
    </g>
  );
}

function useShortestSwing(heading: number): number {
  const [shown, setShown] = useState(heading);
  const next = nearestTurn(shown, heading);
  if (Math.abs(next - shown) > 0.01) setShown(next);
  return next;
}
