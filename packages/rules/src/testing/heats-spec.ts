import { expect } from 'vitest';
import type { GameTypes } from '../engine/index.ts';
import { allSeats, at, type HeatOptions } from '../engine/index.ts';
import { currentHeats, heatStep, type InHeats, inHeats, planHeats } from '../heats/index.ts';
import type { ConformanceSpec } from './conformance-spec.ts';

/** A game's spec, extended to its heats. A player knows no more of another heat than a spectator. */
export function inHeatsSpec<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  options: HeatOptions,
): ConformanceSpec<InHeats<T>> {
  return {
    game: inHeats(spec.game, options),

    probes(state) {
      const all = currentHeats(state).flatMap((index) => {
        const heat = at(state.heats, index);
        return spec.probes(heat.state, heat.seats.length);
      });
      return [...new Map(all.map((action) => [JSON.stringify(action), action])).values()];
    },

    redeal: (state, viewer, random) => ({
      ...state,
      heats: state.heats.map((heat) => {
        const own =
          viewer !== null && heat.seats.includes(viewer) ? heat.seats.indexOf(viewer) : null;
        return { ...heat, state: spec.redeal(heat.state, own, random) };
      }),
    }),

    invariants(match, events) {
      const { heats, settings, round } = match.state;
      const plan = planHeats(spec.game, settings, options);
      for (const index of currentHeats(match.state)) {
        const own = heatStep({ match, events }, index);
        spec.invariants(own.match as never, own.events);
      }
      const lineups = heats.filter((heat) => heat.round === round).map(({ seats }) => seats);
      const sizes = lineups.map(({ length }) => length);
      expect(lineups).toHaveLength(at(plan.rounds, round));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(plan.range.min);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(plan.range.max);
      const playing = lineups.flat().toSorted((a, b) => a - b);
      expect(playing).toEqual(round === 0 ? allSeats(plan.seats) : [...new Set(playing)]);
    },
  };
}
