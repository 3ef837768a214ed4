import { expect, test } from 'vitest';
import { shortlist } from './shortlist.ts';

/** Each two in a row are level. */
function listed(count, own) {
  const { shown, leftOut } = shortlist([...Array(count).keys()], {
    leaders: 3,
    isOwn: (row) => row === own,
    isTied: (a, b) => Math.floor(a / 2) === Math.floor(b / 2),
  });
  return { rows: shown.map(({ row }) => row), places: shown.map(({ place }) => place), leftOut };
}

test('sixteen are all shown', () => {
  expect(listed(16, 9)).toMatchObject({ rows: { length: 16 }, leftOut: 0 });
});

test('a crowd is cut to its leaders and the reader, and a tie shares a place', () => {
  expect(listed(64, 41)).toEqual({ rows: [0, 1, 2, 41], places: [1, 1, 3, 41], leftOut: 60 });
  expect(listed(17, 1)).toEqual({ rows: [0, 1, 2], places: [1, 1, 3], leftOut: 14 });
});
