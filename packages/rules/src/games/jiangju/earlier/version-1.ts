import { type Game, narratedBeat } from '../../../engine/index.ts';
import type { Jiangju } from '../types.ts';

const CONSENT_MS = 25_000;

/** In version 1 Story's opening agreement was a beat, which shows no clock and takes no added time. */
export function version1(version2: Game<Jiangju>): Game<Jiangju> {
  return {
    ...version2,
    version: 1,
    deadlines(state, tempo) {
      if (state.phase.name !== 'consent') return version2.deadlines(state, tempo);
      return [{ timer: 'phase', ...narratedBeat(CONSENT_MS, state.since, tempo) }];
    },
  };
}
