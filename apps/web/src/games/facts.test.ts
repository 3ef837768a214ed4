import { gameIds, games, settingCombinations, settingFields } from '@standoff/rules';
import { expect, test } from 'vitest';
import { fieldsOf, seatRange } from './facts.ts';

test.each(gameIds)('the lobby knows the seats of %s as its rules do', (id) => {
  const game = games[id];
  for (const settings of [{}, ...settingCombinations(game)]) {
    expect(seatRange(id, settings)).toEqual(game.seats(game.settings.parse(settings)));
  }
});

test.each(gameIds)('the lobby knows the settings of %s as its rules do', (id) => {
  expect(fieldsOf(id)).toEqual(settingFields(games[id]));
});
