import { type CSSProperties, type ReactNode, useState } from 'react';
import { ImpactShape } from '../Burst.tsx';
import { PistolShape } from '../Pistol.tsx';
import type { Point } from './geometry.ts';
import type { Aim } from './plan.ts';
import {
  DISC_EDGE,
  degreesTo,
  GUN_LENGTH,
  nearestTurn,
  SMALL_DISC,
  trajectory,
} from './trajectory.ts';

interface Props {
  readonly aim: Aim;
  readonly from: Point;
  readonly to: Point | null;
  readonly middle: Point;
  readonly places: readonly Point[];
  readonly disc: number;
  readonly colour: string;
  /** Between two others, so drawn fainter than the aims that concern this player. */
  readonly isAside: boolean;
}

/** Lines keep to one side, so that two who aim at each other do not share one. */
const LANE = 13;
/** A gun with no line is held this far round from the middle, clear of its owner's name. */
const ASIDE_DEGREES = 18;

/** On a ring of faces: a gun that swings round its owner, and its line across the table. */
export function AimLine({ aim, from, to, colour, isAside, ...table }: Props): ReactNode {
  const { gun = 0, state = 'aiming' } = aim;
  // A gun on its owner's hat is never turned on their face.
  const atSelf = aim.at === aim.from && !aim.isAtHat;
  const line = to && aim.at !== aim.from ? trajectory(from, to, table) : null;
  const sideways = degreesTo(from, { x: table.middle.x - 1, y: from.y });
  const degrees = useShortestSwing(line?.degrees ?? sideways + ASIDE_DEGREES * (2 * gun - 1));
  const { grip, muzzle } = line ?? { grip: DISC_EDGE, muzzle: DISC_EDGE + GUN_LENGTH };
  const size = (muzzle - grip) / GUN_LENGTH;
  const upright = Math.cos((degrees * Math.PI) / 180) < 0 ? -size : size;
  const weight = Math.max(1, SMALL_DISC / table.disc);
  const held = `translate(${atSelf ? muzzle : grip}) scale(${atSelf ? -size : size} ${upright})`;

  return (
    <g
      className="aim"
      data-state={to ? state : 'lowered'}
      data-aside={isAside}
      color={colour}
      style={{ '--weight': weight } as CSSProperties}
      transform={`translate(${from.x} ${from.y}) scale(${table.disc / 100})`}
    >
      <g className="aim-swing" style={{ transform: `rotate(${degrees}deg)` }}>
        <g transform={`translate(0 ${gun === 0 ? LANE : -LANE})`}>
          {line && (
            <g key={aim.at} className="aim-line">
              <path
                className="aim-shaft"
                d={`M${muzzle} 0Q${line.bend} 0 ${line.tip.x} ${line.tip.y}`}
              />
              <path
                className="aim-head"
                d="M8 0l-30-15v30z"
                transform={`translate(${line.tip.x} ${line.tip.y}) rotate(${line.tipDegrees}) scale(${weight})`}
              />
            </g>
          )}
          <g transform={held}>
            <g className="aim-gun">
              <PistolShape />
            </g>
          </g>
          {to && state === 'firing' && (
            <g transform={`translate(${atSelf ? grip : muzzle + 14}) scale(.62)`}>
              <circle className="aim-glare" r="900" />
              <g className="aim-flash">
                <ImpactShape fill="var(--gold)" />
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
