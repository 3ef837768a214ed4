import { MAX_NAME_GRAPHEMES, MAX_PLAYERS_AT_LARGE_TABLE } from '@standoff/protocol';
import { expect, test } from 'vitest';
import '../../locales/common.ts';
import { botNames } from './bot-names.ts';

test('there is a name for a bot in every place of a large table', () => {
  const names = ['rusty', ...botNames(['rusty'])];
  expect(names.length).toBeGreaterThanOrEqual(MAX_PLAYERS_AT_LARGE_TABLE);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  expect(names.filter(({ length }) => length > MAX_NAME_GRAPHEMES)).toEqual([]);
});
