import { expect } from 'vitest';
import * as z from 'zod';
import { range } from '../../engine/index.ts';
import { conformance } from '../../testing/conformance.ts';
import {
  duel,
  duelSettings,
  FRIGHTS_TO_SPOOK,
  MAX_ENERGY,
  moves,
  seatsOf,
  whyRefused,
} from './index.ts';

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

function checkTournament({ ties, haunts = [], league, seats }) {
  const fighting = ties.filter(({ duel, result }) => duel && !result).flatMap(seatsOf);
  const strayGhosts = haunts.filter(
    (target, seat) => target !== null && (fighting.includes(seat) || !fighting.includes(target)),
  );
  const frights = ties.flatMap((tie) => tie.frights ?? []);
  expect([...strayGhosts, ...frights.filter((count) => count >= FRIGHTS_TO_SPOOK)]).toEqual([]);

  const heats = ties.filter(({ stage }) => stage < (league?.heats ?? 0)).map(seatsOf);
  const drawn = heats.filter((pair) => pair.length > 0);
  // No rematch, no second bye, and nobody left out of a heat.
  expect(new Set(drawn.map((pair) => pair.toSorted().join())).size).toBe(drawn.length);
  expect(drawn.flat().length % seats).toBe(0);
}

const spec = {
  probes: (_state, seats) => [
    ...moves.map((move) => ({ type: 'lock', move })),
    ...range(0, seats).map((target) => ({ type: 'haunt', target })),
  ],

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
    if (state.ties) checkTournament(state);
  },
};

function inFormat(format) {
  const settings = duelSettings.extend({ format: z.enum([format]).default(format) });
  return {
    ...duel,
    id: `duel (${format})`,
    settings,
    party: format === 'league' ? { ...duel.party, seats: { min: 3, max: 64 } } : undefined,
  };
}

conformance({ ...spec, game: inFormat('single') });
// One knockout is up to fifteen duels.
conformance({ ...spec, game: inFormat('knockout'), matches: 6 });
conformance({ ...spec, game: inFormat('league'), matches: 2 });
