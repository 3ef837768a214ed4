import { expect } from 'vitest';
import { range, sum } from '../../engine/index.ts';
import { conformance } from '../../testing/conformance.ts';
import { cardIds, cowboys, fullDeck, HAND_SIZE, isAiming, livingAfter } from './index.ts';

const everyCard = fullDeck.toSorted().join();

conformance({
  game: cowboys,
  // With extra lives, a match is several times as long.
  matches: 30,

  probes: (_state, seats) => [
    { type: 'count' },
    ...range(-1, seats).flatMap((target) =>
      ['aim', 'pick', 'haunt'].map((type) => ({ type, target })),
    ),
    ...[...cardIds, 'joker'].map((card) => ({ type: 'ready', card })),
  ],

  redeal(state, viewer, random) {
    const faceDown = ({ played }) => (played?.face === 'down' ? [played.card] : []);
    const rivals = state.cowboys.filter((_, seat) => seat !== viewer);
    // No view names a discard, and those of the eliminated were never shown.
    const unseen = random.shuffle([
      ...state.deck,
      ...state.discards,
      ...rivals.flatMap((cowboy) => [...cowboy.hand, ...faceDown(cowboy)]),
    ]);
    const redealt = state.cowboys.map((cowboy, seat) => {
      if (seat === viewer) return cowboy;
      const { aim, hand, played } = cowboy;
      const targets = livingAfter(state.cowboys, seat).filter((target) => target !== seat);
      return {
        ...cowboy,
        aim: aim !== null && isAiming(state.phase) ? random.pick(targets) : aim,
        hand: unseen.splice(0, hand.length),
        played: played?.face === 'down' ? { ...played, card: unseen.pop() } : played,
      };
    });
    const deck = unseen.splice(0, state.deck.length);
    return { ...state, cowboys: redealt, deck, discards: unseen };
  },

  invariants({ state }, notices) {
    const held = state.cowboys.flatMap(({ hand, played }) => [...hand, played?.card ?? []].flat());
    expect([...state.deck, ...state.discards, ...held].sort().join()).toBe(everyCard);

    const living = state.cowboys.filter(({ alive }) => alive);
    const eliminations = notices.filter(({ event }) => event.type === 'eliminated');
    expect(living.length + eliminations.length).toBe(state.cowboys.length);

    const losses = notices.filter(({ event }) => ['wounded', 'eliminated'].includes(event.type));
    const { lives, ghosts } = state.settings;
    expect(sum(cowboys.scores(state)) + losses.length).toBe(lives * state.cowboys.length);
    if (lives > 1) expect(living.length).toBeGreaterThan(0);
    for (const { alive, haunts } of state.cowboys.filter((cowboy) => cowboy.haunts !== null)) {
      expect([ghosts, alive, state.cowboys[haunts].alive]).toEqual([true, false, true]);
    }

    if (!isAiming(state.phase)) return;
    expect(state.cowboys[state.sheriff].alive).toBe(true);
    for (const { hand, bullet, boons } of living) {
      expect([hand.length, bullet, boons.length]).toEqual([HAND_SIZE, true, 0]);
    }
  },
});
