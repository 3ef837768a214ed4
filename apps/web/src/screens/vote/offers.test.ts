import { gameIds, games } from '@standoff/rules';
import { expect, test } from 'vitest';
import { nextOffer, partySeats } from './offers.ts';

test.each(gameIds.filter((id) => games[id].party))(
  'the lobby knows how many the party preset of %s seats',
  (id) => {
    expect(partySeats(id)).toEqual(games[id].party?.seats);
  },
);

test('a game that does not fit says by how many', () => {
  const misfitFor = (count) => {
    const players = Array.from({ length: count }, (_, id) => ({ id, sittingOut: false }));
    const table = { game: 'cowboys', settings: {}, players };
    return nextOffer({ table, options: {}, ballot: [] }).misfit;
  };
  expect([0, 1, 2, 8, 10].map(misfitFor)).toEqual([
    'Needs 2 more players',
    'Needs 1 more player',
    null,
    null,
    '2 will wait a turn',
  ]);
});
