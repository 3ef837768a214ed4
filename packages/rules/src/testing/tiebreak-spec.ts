import { expect } from 'vitest';
import { type GameTypes, type Match, range } from '../engine/index.ts';
import { type WithTiebreak, withSuddenDeath } from '../tiebreak/index.ts';
import type { ConformanceSpec } from './conformance-spec.ts';

/** A game's spec, extended to the game as the registry has it: with its tiebreak. */
export function withTiebreakSpec<T extends GameTypes>(
  spec: ConformanceSpec<T>,
): ConformanceSpec<WithTiebreak<T>> {
  return {
    ...spec,
    game: withSuddenDeath(spec.game),

    probes: (state, seats) => [
      ...spec.probes(state, seats),
      ...(state.tiebreak ? range(-1, seats) : [0]).map((target) => ({ type: 'tiebreak', target })),
    ],

    redeal(state, viewer, random) {
      const redealt = { ...state, ...spec.redeal(state, viewer, random) };
      const { tiebreak } = state;
      if (!tiebreak || tiebreak.prize === null || viewer === tiebreak.hider) return redealt;
      return { ...redealt, tiebreak: { ...tiebreak, prize: random.pick(tiebreak.contenders) } };
    },

    invariants(match, events) {
      const { game, state } = match;
      const outcome = game.outcome(state);
      if (state.lastIn && outcome && !game.isTeamWin?.(state)) {
        expect(outcome.winners).toHaveLength(1);
      }
      const own: Match<T> = { ...match, game: spec.game };
      const ownEvents = events.filter(({ event }) => event.type !== 'tiebreak');
      spec.invariants(own, ownEvents);
      if (!state.tiebreak) return;
      const { entrants, contenders, hider, round } = state.tiebreak;
      expect(entrants).toEqual(expect.arrayContaining([...contenders]));
      expect(contenders).toContain(hider);
      expect(round + contenders.length).toBeLessThanOrEqual(entrants.length + 1);
    },
  };
}
