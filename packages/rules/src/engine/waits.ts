import type { Match } from './match.ts';
import { allSeats, type Seat } from './seats.ts';
import type { GameTypes } from './types.ts';

/** How long the seats of one match have gone with no move open. */
export interface Waits {
  /** By seat, when its wait began; null while it has a move. */
  readonly since: readonly (number | null)[];
  readonly longestMs: number;
}

export function noWaits(seats: number): Waits {
  return { since: allSeats(seats).map(() => null), longestMs: 0 };
}

/** Takes in one step of the match. */
export function waitsAfter<T extends GameTypes>(waits: Waits, match: Match<T>): Waits {
  const { game, state, now } = match;
  const view = game.publicView(state);
  const hasMove = (seat: Seat): boolean =>
    game
      .choices(view, game.privateView(state, seat), seat)
      .some((action) => !game.isIdleMove?.(view, action, seat));
  return {
    since: waits.since.map((since, seat) => (hasMove(seat) ? null : (since ?? now))),
    longestMs: Math.max(waits.longestMs, ...waits.since.map((since) => now - (since ?? now))),
  };
}
