import type { PublicObservation } from '../../../engine/bot.ts';
import { at, type Seat } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import { bestHands } from '../queries.ts';
import type { Jiangju } from '../types.ts';

/** How often it opens a standoff with a threat, whatever its level. */
export const menaceOf: Record<Temperament, number> = { hothead: 0.7, coward: 0, schemer: 0.1 };

const CROWD = 2;

/** The part of a round that a temperament is worth, when it picks a target. */
const LEANING = 0.2;

/**
 * A hothead faces whoever faces it, a coward picks on someone who is looking away, and a schemer
 * goes for the best hand.
 */
export function leaning(
  { view, seat, temperament }: PublicObservation<Jiangju>,
  target: Seat,
): number {
  const facesMe = at(view.players, target).guns.some(({ aim }) => aim === seat);
  switch (temperament) {
    case 'hothead':
      return facesMe ? LEANING : 0;
    case 'coward':
      return facesMe ? -LEANING : 0;
    case 'schemer':
      return bestHands(view.players.map(({ cards }) => cards)).includes(target) ? LEANING : 0;
    default:
      return 0;
  }
}

/** A coward under two guns puts its own down, if the dark will let it take it up again. */
export function backsDown({ view, seat, temperament }: PublicObservation<Jiangju>): boolean {
  const { players, settings, phase } = view;
  if (temperament !== 'coward' || phase.name !== 'standoff' || !settings.thunderclap) return false;
  return players.flatMap(({ guns }) => guns).filter(({ aim }) => aim === seat).length >= CROWD;
}
