import { allSeats, type Seat } from '@standoff/rules';
import type { GameScreens } from '../../games/screens.ts';
import type { Cast } from '../../ui/cast.ts';

/** A match that is over, at a table or in a replay. */
export interface Ending {
  readonly game: string;
  readonly screens: GameScreens;
  readonly view: object;
  readonly cast: Cast;
  readonly winners: readonly Seat[];
}

export interface Standing {
  readonly seat: Seat;
  readonly won: boolean;
  readonly text: string;
}

/** Winners first, and then by score. */
export function standingsOf({ screens, view, cast, winners }: Ending): Standing[] {
  return allSeats(cast.people.length)
    .map((seat) => ({ seat, won: winners.includes(seat), ...screens.score(view, seat, cast) }))
    .toSorted((a, b) => Number(b.won) - Number(a.won) || b.rank - a.rank);
}
