import type { MixStep } from '../parts/real-work.ts';

export const SLOWEST_ANSWER_MS = 50;

/** The largest step before the first that was too slow. */
export function mostHeld(steps: readonly MixStep[]): MixStep | undefined {
  const tooSlow = steps.findIndex(({ p99Ms }) => !(p99Ms < SLOWEST_ANSWER_MS));
  return tooSlow < 0 ? steps.at(-1) : steps[tooSlow - 1];
}
