import { expect, test } from 'vitest';
import { someNames } from './names.ts';

test('a long list of names ends in a count of the rest', () => {
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve'];
  expect([1, 3, 4, 5].map((count) => someNames(names.slice(0, count)))).toEqual([
    'Ada',
    'Ada, Ben and Cy',
    'Ada, Ben and 2 more',
    'Ada, Ben and 3 more',
  ]);
});
