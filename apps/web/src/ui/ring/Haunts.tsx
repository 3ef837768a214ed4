import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { Cast } from '../cast.ts';
import { colourOf } from '../puppet/coats.ts';
import { Wisp } from '../puppet/Wisp.tsx';
import { CrowdWisp } from './CrowdWisp.tsx';
import type { Point } from './geometry.ts';
import { chestOf, type RingPlan } from './plan.ts';
import './haunts.css';

interface Props {
  readonly cast: Cast;
  readonly plan: RingPlan;
  /** By seat, whom it haunts. */
  readonly haunting: readonly (Seat | null)[];
  /** Whom the audience's ghost haunts. It has no seat to come from, and so no trail. */
  readonly crowd: Seat | null;
}

/** A ring's `scenery`: a wisp in each ghost's colour at its victim's side, and the trail it came by. */
export function Haunts({ cast, plan, haunting, crowd }: Props): ReactNode {
  const wisps = haunting.flatMap((target, seat) => {
    if (target === null) return [];
    const earlier = haunting.slice(0, seat).filter((each) => each === target).length;
    const colour = colourOf(at(cast.people, seat).look);
    return [{ seat, colour, from: chestOf(plan, seat), to: perch(plan, target, earlier) }];
  });
  const size = (plan.hasFigures ? 0.62 : 0.48) * plan.disc;
  const crowdAt = crowd !== null && crowdPerch(plan, crowd, !haunting.includes(crowd));
  return (
    <>
      <svg className="haunt-trails" aria-hidden="true">
        {wisps.map(({ seat, colour, from, to }) => (
          <path key={seat} stroke={colour} d={trail(from, to, plan.middle)} />
        ))}
      </svg>
      {wisps.map(({ seat, colour, to }) => (
        <Wisp
          key={seat}
          colour={colour}
          className="haunt-wisp"
          style={{ left: to.x, top: to.y, width: size }}
        />
      ))}
      {crowdAt && (
        <CrowdWisp
          className="haunt-wisp"
          style={{ left: crowdAt.x, top: crowdAt.y, width: 1.4 * size }}
        />
      )}
    </>
  );
}

/** On the outer side, clear of the gun arm. Later ghosts queue up in front of the victim. */
function perch(plan: RingPlan, target: Seat, earlier: number): Point {
  const { x, y } = plan.placeOf(target);
  const outward = x < plan.middle.x - 1 ? -1 : 1;
  const [across, down] = plan.hasFigures ? [0.85, 0.62] : [0.56, 0.24];
  return { x: x + outward * (across - 0.24 * earlier) * plan.disc, y: y + down * plan.disc };
}

/** Clear of the card and of the players' ghosts: behind them on a figure, and opposite them on a face. */
function crowdPerch(plan: RingPlan, target: Seat, isAlone: boolean): Point {
  if (plan.hasFigures) {
    const { x, y } = perch(plan, target, isAlone ? -0.5 : -2);
    return { x: Math.max(x, 0.45 * plan.disc), y: y + 0.15 * plan.disc };
  }
  const { x, y } = plan.placeOf(target);
  return { x: 2 * x - perch(plan, target, 0).x, y: y - 0.42 * plan.disc };
}

/** It bows towards the middle, so that it does not run through the neighbours. */
function trail(from: Point, to: Point, middle: Point): string {
  const bend = { x: (from.x + to.x + 2 * middle.x) / 4, y: (from.y + to.y + 2 * middle.y) / 4 };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}
