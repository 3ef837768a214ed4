import { expect } from 'vitest';

/** Each of `kinds` values came up about as often as the others: within four standard deviations. */
export function expectEven(samples: readonly unknown[], kinds: number): void {
  const counts = new Map<unknown, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const mean = samples.length / kinds;
  const deviation = Math.sqrt(mean * (1 - 1 / kinds));
  for (const count of counts.values()) expect(Math.abs(count - mean)).toBeLessThan(4 * deviation);
}
