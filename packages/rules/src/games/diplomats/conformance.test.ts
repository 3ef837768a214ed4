import { expect } from 'vitest';
import { range, sum } from '../../engine/index.ts';
import { conformance } from '../../testing/conformance.ts';
import { diplomats, HOLD_MS, isAlive, nations } from './index.ts';

const probes = [
  { type: 'grab' },
  { type: 'drop' },
  ...[true, false].map((on) => ({ type: 'offer', on })),
  ...range(-1, 4).flatMap((target) =>
    ['counter', 'shoot', 'haunt'].map((type) => ({ type, target })),
  ),
];

conformance({
  game: diplomats,

  probes: () => probes,

  redeal(state, viewer, random) {
    const isKnown = ({ turned }, seat) => turned || seat === viewer;
    const unseen = state.diplomats.filter((...each) => !isKnown(...each));
    const deck =
      state.settings.deck === 'full'
        ? unseen.map(() => random.pick(nations))
        : random.shuffle(unseen.map(({ nation }) => nation));
    return {
      ...state,
      diplomats: state.diplomats.map((diplomat, seat) =>
        isKnown(diplomat, seat) ? diplomat : { ...diplomat, nation: deck.pop() },
      ),
    };
  },

  invariants({ state, now }, notices) {
    const held = state.guns.filter(Boolean);
    expect(state.guns).toHaveLength(2);
    expect(new Set(held.map(({ holder }) => holder)).size).toBe(held.length);
    for (const gun of held) {
      expect(isAlive(state.kills, gun.holder)).toBe(true);
      expect(now - gun.takenAt).toBeLessThan(HOLD_MS);
      expect(gun.ready).toBe(now >= gun.readyAt);
    }
    for (const { by, at } of state.kills) {
      expect(state.diplomats[by].turned && state.diplomats[at].turned).toBe(true);
    }
    for (const [seat, { haunts }] of state.diplomats.entries()) {
      if (haunts === null) continue;
      const living = [seat, haunts].map((each) => isAlive(state.kills, each));
      expect([state.settings.ghosts, ...living]).toEqual([true, false, true]);
    }
    const verdicts = notices.flatMap(({ event }) => event.verdicts ?? []);
    expect(sum(diplomats.scores(state))).toBe(verdicts.filter(({ won }) => won).length);
  },
});
