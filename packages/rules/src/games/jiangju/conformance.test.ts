import { expect } from 'vitest';
import { range } from '../../engine/index.ts';
import { conformance } from '../../testing/conformance.ts';
import { FULL_TENSION, isInPlay, jiangju, roleIds, roles } from './index.ts';

const phasesAfterRoles = ['roles', 'score', 'doves', 'ending'];

function rolesAreKnown({ phase }) {
  if (phase.name === 'over') return phase.ending.reason !== 'flowers';
  return phasesAfterRoles.includes(phase.name);
}

function redealRoles({ players, settings }, viewer, random) {
  const me = players[viewer];
  const known = [viewer, me?.power === 'dossier' ? me.named : null].filter((seat) => seat !== null);
  const left = roleIds.filter((id) => known.every((seat) => players[seat].role !== id));
  const others = left.filter((id) =>
    settings.mode === 'fast' ? roles[id].symbol === 'loyalist' : id !== 'mole',
  );
  const moleFirst = [...left.filter((id) => id === 'mole'), ...random.shuffle(others)];
  const deck = random.shuffle(moleFirst.slice(0, players.length - known.length));
  return players.map(({ role }, seat) => (known.includes(seat) ? role : deck.pop()));
}

conformance({
  game: jiangju,

  probes: (_state, seats) => [
    ...['stay', 'press', 'power'].map((type) => ({ type })),
    ...[0, 1, 2].flatMap((gun) => ['lower', 'cock'].map((type) => ({ type, gun }))),
    ...range(-1, seats).flatMap((target) => [
      { type: 'aim', target },
      { type: 'aim', target, gun: 1 },
      { type: 'power', target },
      { type: 'haunt', target },
    ]),
  ],

  redeal(state, viewer, random) {
    if (rolesAreKnown(state)) return state;
    const { phase } = state;
    const aimsAreSecret = phase.name === 'draw' || phase.name === 'dark' || phase.dark;
    const anyAim = () => random.pick([null, ...range(0, state.players.length - 1)]);
    const dealt = redealRoles(state, viewer, random);
    const players = state.players.map((player, seat) => ({
      ...player,
      role: dealt[seat],
      secretAims: aimsAreSecret && seat !== viewer ? player.guns.map(anyAim) : player.secretAims,
    }));
    return { ...state, players };
  },

  invariants({ state }) {
    const { players, settings, phase } = state;
    const dealt = new Set(players.map(({ role }) => role));
    expect([dealt.size, dealt.has('mole')]).toEqual([players.length, true]);

    // Each track is exactly what the table saw being spent on it.
    const tracks = players.map((_, seat) => {
      const charges = state.happenings.filter(
        (one) =>
          one.type === 'sirens' ||
          (!one.free && (settings.tension === 'shared' || one.seat === seat)),
      );
      return Math.min(FULL_TENSION, charges.length);
    });
    expect(players.map(({ track }) => track)).toEqual(tracks);

    if (phase.name === 'standoff') expect(players.some(isInPlay)).toBe(true);
    if (state.shots) expect(players.some(isInPlay) && !settings.thunderclap).toBe(false);
    else expect(players.every(({ alive }) => alive)).toBe(true);
    for (const { alive, haunting } of players) {
      if (haunting === null) continue;
      expect([settings.ghosts, alive, players[haunting].alive]).toEqual([true, false, true]);
    }
    expect(new Set(state.prompts).size).toBe(state.prompts.length);
  },
});
