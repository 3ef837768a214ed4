import { gameIds, games } from '@standoff/rules';
import { expect, test } from 'vitest';
import { partySeats } from './offers.ts';

test.each(gameIds)('the lobby knows how many the party preset of %s seats', (id) => {
  expect(partySeats(id)).toEqual(games[id].party?.seats);
});
