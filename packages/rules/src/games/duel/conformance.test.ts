import { expect } from 'vitest';
import { conformance } from '../../testing/conformance.ts';
import { duel, MAX_ENERGY, moves, obstacle } from './index.ts';

conformance({
  game: duel,

  probes: () => moves.map((move) => ({ type: 'lock', move })),

  redeal(state, viewer, random) {
    if (state.phase.name !== 'choose') return state;
    const locks = state.phase.locks.map((lock, seat) => {
      if (lock === null || seat === viewer) return lock;
      const { energy } = state.duellists[seat];
      return random.pick(moves.filter((move) => !obstacle(move, energy, state.settings)));
    });
    return { ...state, phase: { name: 'choose', locks } };
  },

  invariants({ state }) {
    for (const { energy, hits } of state.duellists) {
      expect(energy).toBeGreaterThanOrEqual(0);
      expect(energy).toBeLessThanOrEqual(MAX_ENERGY);
      expect(hits).toBeLessThanOrEqual(state.settings.target);
    }
  },
});
