import { gameIds, games, settingFields } from '@standoff/rules';
import { describe, expect, it } from 'vitest';
import { refusalText } from '../locales/refusals.ts';
import { loadScreens } from './load.ts';
import { gameRules, settingWords } from './text.ts';

describe.each(gameIds)('%s', (id) => {
  it.runIf(games[id].story)('has rules to read', async () => {
    await loadScreens(id);
    expect(gameRules(id).length).toBeGreaterThan(2);
  });

  it('names and explains every value of every setting', () => {
    for (const { name, values } of settingFields(games[id])) {
      const words = settingWords(id, name);
      expect(words.label).not.toBe(name);
      for (const value of values) {
        if (typeof value !== 'number') expect(words.value(value)).not.toBe(`${value}`);
        expect(words.explain(value)).toMatch(/\.$/);
      }
    }
  });
});

it('a refusal is told in the game’s words, else the table’s, and never as a bare code', async () => {
  await loadScreens('duel');
  expect(refusalText('needsEnergy', 'duel')).toBe('A blast needs energy. Charge first.');
  expect(refusalText('stale', 'duel')).toBe('Too late: the game had already moved on.');
  expect(refusalText('unheardOf', 'duel')).toBe('Something went wrong, and nothing changed.');
});
