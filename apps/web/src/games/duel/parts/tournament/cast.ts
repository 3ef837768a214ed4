import { at } from '@standoff/rules';
import { SMALL_TABLE, standings, type TournamentView } from '@standoff/rules/duel';
import { type Cast, castOf } from '../../../../ui/cast.ts';
import { t } from '../../t.ts';
import type { Haunting } from '../Ghosts.tsx';
import { type Bout, frightsAt, ghostsAt } from './bouts.ts';

/** A duel knows its two players as seats 0 and 1. */
export function castIn({ seats }: Bout, cast: Cast): Cast {
  return castOf(seats.map((seat) => at(cast.people, seat)));
}

export function hauntingsIn(view: TournamentView, bout: Bout, cast: Cast): Haunting[] {
  return bout.seats.map((_, side) => ({
    ghosts: ghostsAt(view, bout, side).map((ghost) =>
      ghost === 'crowd' ? ghost : at(cast.people, ghost),
    ),
    frights: frightsAt(bout, side),
  }));
}

/** In a large league, whose standings nobody can keep in mind, each player's note is their place. */
export function withPlaces({ league, ties, stage }: TournamentView, cast: Cast): Cast {
  if (!league || league.order.length <= SMALL_TABLE || stage === 0) return cast;
  const earlier = ties.filter((tie) => tie.stage < stage);
  const ranked = standings(earlier, league).map(({ seat }) => seat);
  return castOf(
    cast.people.map((person, seat) => ({
      ...person,
      note: person.note ?? t('league.place', { place: ranked.indexOf(seat) + 1 }),
    })),
  );
}
