import { gameIds, games, settingCombinations } from '@standoff/rules';
import { expect, test } from 'vitest';
import { seatRange } from './facts.ts';

test.each(gameIds)('the lobby knows the seats of %s as its rules do', (id) => {
  const game = games[id];
  for (const settings of [{}, ...settingCombinations(game)]) {
    expect(seatRange(id, settings)).toEqual(game.seats(game.settings.parse(settings)));
  }
});
