import type { Observation } from '../../../engine/bot.ts';
import { at, leaders, type Seat, seatsWhere } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import type { Heist } from '../types.ts';

/** It flees only with at least this many guns on it, and even then only if staying would not pay. */
const gunsToFlee: Record<Temperament, number> = {
  hothead: Number.POSITIVE_INFINITY,
  coward: 1,
  schemer: 3,
};

/** The part of its usual time that it takes to draw. */
export const drawTime: Record<Temperament, number> = { hothead: 0.6, coward: 1.2, schemer: 1 };

export function losesNerve({ view, seat, temperament }: Observation<Heist>): boolean {
  if (!temperament) return true;
  return seatsWhere(view.robbers, ({ aim }) => aim === seat).length >= gunsToFlee[temperament];
}

/**
 * The notes that it would give up to pick this target. A hothead faces whoever faces it, a coward
 * picks on someone who is looking away, and a schemer goes for the richest.
 */
export function leaning({ view, seat, temperament }: Observation<Heist>, target: Seat): number {
  const { robbers, pot } = view;
  const share = pot / robbers.length;
  const facesMe = at(robbers, target).aim === seat;
  switch (temperament) {
    case 'hothead':
      return facesMe ? share : 0;
    case 'coward':
      return facesMe ? -2 * share : 0;
    case 'schemer':
      return leaders(robbers.map(({ notes }) => notes)).includes(target) ? share : 0;
    default:
      return 0;
  }
}
