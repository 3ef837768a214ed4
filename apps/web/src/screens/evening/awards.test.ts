import { expect, test } from 'vitest';
import { awardsOf } from './awards.ts';

const row = (name, fields = {}) => ({ name, wins: 0, foresight: 0, deeds: {}, ...fields });
const given = (...tally) =>
  awardsOf(tally).map(({ id, count, holders }) => [id, count, ...holders.map(({ name }) => name)]);

test('an award goes to whoever did most, and a tie shares it', () => {
  expect(
    given(
      row('Ann', { wins: 2, deeds: { hit: 3 } }),
      row('Bob', { wins: 1, foresight: 4, deeds: { hit: 3 } }),
    ),
  ).toEqual([
    ['champion', 2, 'Ann'],
    ['sharpshooter', 3, 'Ann', 'Bob'],
    ['oracle', 4, 'Bob'],
  ]);
});

test('there is none for what nobody did, or for what four did alike, except winning', () => {
  expect(given()).toEqual([]);
  const alike = ['A', 'B', 'C', 'D'].map((name) => row(name, { wins: 1, deeds: { fell: 1 } }));
  expect(given(...alike)).toEqual([['champion', 1, 'A', 'B', 'C', 'D']]);
});
