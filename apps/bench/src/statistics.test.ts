import { expect, test } from 'vitest';
import { median, quantile, ratioOf } from './statistics.ts';

test('a quantile is one of the values, ranked as numbers', () => {
  const hundred = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect([0, 0.5, 0.99, 1].map((share) => quantile(hundred, share))).toEqual([1, 50, 99, 100]);
  expect(median([10, 9, 200])).toBe(10);
  expect(median([])).toBeNaN();
});

test('a ratio counts a costly turn in full, and its spread pairs turn with turn', () => {
  expect(ratioOf([2, 2, 20], [1, 2, 5])).toEqual({ value: 3, least: 1, most: 4 });
});
