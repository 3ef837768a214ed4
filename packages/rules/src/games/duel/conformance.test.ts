import { expect } from 'vitest';
import * as z from 'zod';
import { conformance } from '../../testing/conformance.ts';
import { duel, duelSettings, MAX_ENERGY, moves, seatsOf, whyRefused } from './index.ts';

function redealDuel(state, viewer, random) {
  if (state?.phase.name !== 'choose') return state;
  const locks = state.phase.locks.map((lock, seat) => {
    if (lock === null || seat === viewer) return lock;
    const { energy } = state.duellists[seat];
    return random.pick(moves.filter((move) => !whyRefused(move, energy, state.settings)));
  });
  return { ...state, phase: { name: 'choose', locks } };
}

const inRange = (value, most) => value >= 0 && value <= most;

const spec = {
  probes: () => moves.map((move) => ({ type: 'lock', move })),

  redeal(state, viewer, random) {
    if (!state.ties) return redealDuel(state, viewer, random);
    const ties = state.ties.map((tie) => ({
      ...tie,
      duel: redealDuel(tie.duel, seatsOf(tie).indexOf(viewer), random),
    }));
    return { ...state, ties };
  },

  invariants({ state }) {
    const duels = state.ties?.flatMap((tie) => tie.duel ?? []) ?? [state];
    const outOfRange = duels
      .flatMap(({ duellists }) => duellists)
      .filter(
        ({ energy, hits }) => !inRange(energy, MAX_ENERGY) || !inRange(hits, state.settings.target),
      );
    const outOfStep = duels.filter(
      ({ phase, round }) =>
        phase.name !== 'over' && (phase.name !== state.phase.name || round !== state.round),
    );
    expect([...outOfRange, ...outOfStep]).toEqual([]);
  },
};

function inFormat(format) {
  const settings = duelSettings.extend({ format: z.enum([format]).default(format) });
  return {
    ...duel,
    id: `duel (${format})`,
    settings,
    party: format === 'knockout' ? { ...duel.party, seats: { min: 3, max: 16 } } : undefined,
  };
}

conformance({ ...spec, game: inFormat('single') });
// One knockout is up to fifteen duels.
conformance({ ...spec, game: inFormat('knockout'), matches: 6 });
