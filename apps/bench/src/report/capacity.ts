import type { MixStep } from '../parts/real-work.ts';

export const SLOWEST_ANSWER_MS = 50;
const PLAYERS = 1_000_000;
/** A process is planned to be half full, for peaks and to take over from one that fails. */
const FULLNESS = 0.5;

/** The largest step before the first that was too slow. */
export function mostHeld(steps: readonly MixStep[]): MixStep | undefined {
  const tooSlow = steps.findIndex(({ p99Ms }) => !(p99Ms < SLOWEST_ANSWER_MS));
  return tooSlow < 0 ? steps.at(-1) : steps[tooSlow - 1];
}

/** What a million players at once would take, if they played as in this step. */
export function planFrom(step: MixStep) {
  const scale = PLAYERS / step.players;
  const processes = Math.ceil(scale / FULLNESS);
  return {
    tables: scale * step.tables,
    tapsPerSecond: scale * step.tapsPerSecond,
    playersEach: step.players * FULLNESS,
    processes,
    gibibytes: (processes * step.residentBytes) / 2 ** 30,
    megabitsDown: (scale * step.bytesDownPerSecond * 8) / 1e6,
  };
}
