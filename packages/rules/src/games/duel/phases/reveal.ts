import { at, type Context, enter, type Step, toAll } from '../../../engine/index.ts';
import { effectiveMove, energyAfter, hits } from '../queries.ts';
import type { Duel, DuelState, Move, Play } from '../types.ts';

const REVEAL_MS = 2_000;
const REVEAL_HIT_MS = 3_200;

export function reveal(
  state: DuelState,
  locks: readonly (Move | null)[],
  context: Context,
): Step<Duel> {
  const played = state.duellists.map(({ energy }, seat) =>
    effectiveMove(locks[seat] ?? 'guard', energy, state.settings),
  );
  const plays = played.map((move, seat): Play => {
    if (locks[seat] === null) return { move, late: true };
    return hits(move, at(played, 1 - seat)) ? { move, hit: true } : { move };
  });
  const duellists = state.duellists.map((duellist, seat) => ({
    energy: energyAfter(at(played, seat), duellist.energy),
    hits: duellist.hits + (at(plays, seat).hit ? 1 : 0),
  }));
  const quietRounds = played.every((move) => move === 'guard') ? state.quietRounds + 1 : 0;
  const history = [...state.history, plays];
  const next = { ...state, duellists, plays, quietRounds, history };
  return {
    state: enter(next, { name: 'reveal' }, context),
    events: toAll({ type: 'revealed', plays }),
  };
}

export function revealMs({ plays }: DuelState): number {
  return plays?.some(({ hit, spooked }) => hit || spooked) ? REVEAL_HIT_MS : REVEAL_MS;
}
