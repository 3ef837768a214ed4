import { at } from '@standoff/rules';
import type { TournamentView } from '@standoff/rules/duel';
import { type Cast, castOf } from '../../../../ui/cast.ts';
import type { Haunting } from '../Ghosts.tsx';
import { type Bout, frightsAt, ghostsAt } from './bouts.ts';

/** A duel knows its two players as seats 0 and 1. */
export function castIn({ seats }: Bout, cast: Cast): Cast {
  return castOf(seats.map((seat) => at(cast.people, seat)));
}

export function hauntingsIn(view: TournamentView, bout: Bout, cast: Cast): Haunting[] {
  return bout.seats.map((_, side) => ({
    ghosts: ghostsAt(view, bout, side).map((seat) => at(cast.people, seat)),
    frights: frightsAt(bout, side),
  }));
}
