import { range } from '@standoff/rules';
import { expect, it } from 'vitest';
import { layOutRing } from './geometry.ts';

/** What is left for the table on a phone of 320×568, under a prompt and over the controls. */
const smallest = { width: 305, height: 260 };

it.each(range(2, 13))('keeps %i seats apart, each with room for a long name at 12 px', (count) => {
  const { places, labelWidths } = layOutRing(count, smallest);
  expect(places).toHaveLength(count);
  for (const [index, one] of places.entries())
    for (const other of places.slice(index + 1))
      expect(Math.abs(one.x - other.x) >= 70 || Math.abs(one.y - other.y) >= 48).toBe(true);
  expect(Math.min(...labelWidths)).toBeGreaterThanOrEqual(68);
});

it.each(range(3, 16))('seats %i clockwise from the middle of the bottom', (count) => {
  const { places } = layOutRing(count, smallest);
  const turns = places.map(({ x, y }) =>
    Math.atan2(smallest.width / 2 - x, y - smallest.height / 2),
  );
  const angles = turns.map((turn) => (turn < -0.001 ? turn + 2 * Math.PI : turn));
  expect(angles[0]).toBeCloseTo(0);
  expect(angles).toEqual(angles.toSorted((a, b) => a - b));
});
