import { readCode } from '@standoff/protocol';
import { expect, test } from 'vitest';
import { newCode } from './new-code.ts';

test.each([
  [0, 4],
  [2_531, 4],
  [2_532, 5],
  [37_968, 5],
  [37_969, 6],
  [5_000_000, 6],
])('beside %i tables, a code has %i letters, and can be typed back', (tables, length) => {
  const code = newCode(tables);
  expect(code).toHaveLength(length);
  expect(readCode(code.toLowerCase())).toBe(code);
});
