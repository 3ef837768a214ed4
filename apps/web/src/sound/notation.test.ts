import { expect, test } from 'vitest';
import { overChords, readLine } from './notation.ts';

test('steps share their bar, and a note can be held over the bar line', () => {
  expect(readLine('C4 . F#4+Bb3 A5 | - x')).toEqual({
    bars: 2,
    notes: [
      { start: 0, length: 0.25, pitches: [0] },
      { start: 0.5, length: 0.25, pitches: [6, -2] },
      { start: 0.75, length: 0.75, pitches: [21] },
      { start: 1.5, length: 0.5, pitches: [0] },
    ],
  });
});

test('a pattern is played over each chord', () => {
  expect(overChords(['C3 E4 G4', 'G2 D4 B4'], '1 - 23 .')).toBe('C3 - E4+G4 . | G2 - D4+B4 .');
});

test.each(['H4', 'C4 | | D4', overChords(['C3 E4'], '1 3')])('%s is refused', (text) => {
  expect(() => readLine(text)).toThrow('is not a note');
});
