import { expect } from 'vitest';
import { range, sum } from '../../engine/index.ts';
import { conformance } from '../../testing/conformance.ts';
import { equalShares, heist } from './index.ts';

conformance({
  game: heist,

  probes: (state, seats) => [
    ...['holster', 'flee', 'stay', 'warn', 'bang', 'accept'].map((type) => ({ type })),
    ...range(-1, seats).map((target) => ({ type: 'aim', target })),
    ...range(-1, seats).map((target) => ({ type: 'haunt', target })),
    ...[0, 1, 12, 13].map((notes) => ({ type: 'plan', notes })),
    ...range(0, 14).map((card) => ({ type: 'play', card })),
    ...[-1, 0, 1].map((offset) => ({ type: 'accept', proposal: state.proposalsMade + offset })),
    { type: 'propose', shares: equalShares(state.robbers, state.pot) },
    { type: 'propose', shares: state.robbers.map(() => state.pot + 1) },
    { type: 'propose', shares: [0] },
  ],

  redeal(state, viewer, random) {
    const robbers = state.robbers.map((robber, seat) => {
      if (seat === viewer) return robber;
      const called = robber.standing !== 'fled' && robber.card <= state.called;
      const lowest = robber.standing === 'fled' ? 1 : state.called + 1;
      const card = robber.card === null || called ? robber.card : random.int(lowest, 19);
      return { ...robber, card, hand: robber.hand.map(() => random.int(1, 13)) };
    });
    if (state.phase.name !== 'talk') return { ...state, robbers };
    const cue = {
      fuseMs: random.int(2_000, 5_000),
      momentMs: random.int(35_000, 75_000),
      warns: random.fraction() < 0.5,
    };
    // Time is up for some other cues, so only those that leave the talk open can stand in.
    const later = {
      fuseMs: Math.max(cue.fuseMs, state.phase.cue.fuseMs),
      momentMs: Math.max(cue.momentMs, state.phase.cue.momentMs),
      warns: cue.warns && state.phase.cue.warns,
    };
    return { ...state, robbers, phase: { ...state.phase, cue: later } };
  },

  invariants({ state }, notices) {
    const hauled = sum(notices.map(({ event }) => (event.type === 'hauled' ? event.notes : 0)));
    const toCrowd = notices.filter(({ event }) => event.type === 'crowdStole').length;
    expect(sum(heist.scores(state)) + state.pot + toCrowd).toBe(hauled);
    if (state.phase.name !== 'talk') return;
    for (const { aim, haunting, standing } of state.robbers) {
      if (haunting !== null) {
        expect([state.settings.ghosts, state.robbers[haunting].standing]).toEqual([true, 'in']);
        expect(['resting', 'shot']).toContain(standing);
      }
      if (aim !== null) expect(state.robbers[aim].standing).toBe('in');
    }
  },
});
