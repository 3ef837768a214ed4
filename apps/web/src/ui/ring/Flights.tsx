import type { Seat } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import type { Point } from './geometry.ts';
import { chestOf, type RingPlan } from './plan.ts';

/** Something that crosses the table once, and is gone. */
export interface Flight {
  readonly from: Seat | 'middle';
  readonly to: Seat | 'middle';
  readonly item: ReactNode;
  /** How many follow one another. */
  readonly count?: number;
}

const GAP_MS = 170;

export function Flights({
  flights,
  plan,
}: {
  readonly flights: readonly Flight[];
  readonly plan: RingPlan;
}): ReactNode {
  const pointOf = (end: Flight['to']): Point =>
    end === 'middle' ? plan.middle : chestOf(plan, end);
  return flights.flatMap(({ from, to, item, count = 1 }) =>
    Array.from({ length: count }, (_, order) => order * GAP_MS).map((delay) => {
      const [start, end] = [pointOf(from), pointOf(to)];
      const style = {
        left: end.x,
        top: end.y,
        animationDelay: `${delay}ms`,
        '--x': `${start.x - end.x}px`,
        '--y': `${start.y - end.y}px`,
      } as CSSProperties;
      return (
        <span key={`${from}.${to}.${delay}`} className="flight" style={style} aria-hidden="true">
          {item}
        </span>
      );
    }),
  );
}
