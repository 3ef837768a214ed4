import { allSeats, type Game, type GameTypes, leaders, type Seat } from '../engine/index.ts';

/** Only the kind of a deadline is read, and any tempo will do for that. */
const ANY_TEMPO = { pace: 'normal', narrator: 'automatic' } as const;

/**
 * Who was still in when two or more were last deciding. Falls that are shown one after another
 * therefore count as one, and the order of the showing favours nobody.
 */
export function lastInAfter<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  before: readonly Seat[],
): readonly Seat[] {
  if (game.deadlines(state, ANY_TEMPO)[0]?.kind !== 'wait') return before;
  const view = game.publicView(state);
  const seats = allSeats(game.scores(state).length);
  const stillIn = seats.filter((seat) => !game.isOut?.(view, seat));
  return stillIn.length > 1 ? stillIn : before;
}

/** Who goes to a tiebreak. Null while the game goes on, or if one player or one team has won it. */
export function contendersOf<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  lastIn: readonly Seat[],
): readonly Seat[] | null {
  const winners = game.outcome(state)?.winners;
  if (!winners || winners.length === 1 || game.isTeamWin?.(state)) return null;
  if (winners.length > 1) return winners;
  const best = leaders(game.scores(state));
  const lasted = best.filter((seat) => lastIn.includes(seat));
  return lasted.length > 1 ? lasted : best;
}
