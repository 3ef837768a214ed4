import { DEFAULT_HEADS, HEADS } from '@standoff/protocol';
import { expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';

test.each([
  { large: true, places: 64 },
  { large: undefined, places: 16 },
])('a table names $places who all look different, and no more', async ({ large, places }) => {
  const { rig, host } = await lobby({ seats: 0, options: { large } });
  for (let count = 0; count < places; count++) await rig.seat(`Player ${count}`);
  const heads = host.heads ?? DEFAULT_HEADS;
  const pairs = rig.view.players.map(({ look }) => [look % HEADS, heads[look]]);
  expect(pairs.flat().every((part) => part < HEADS)).toBe(true);
  expect(new Set(pairs.map(String)).size).toBe(places);
  const late = await rig.join('late');
  expect(await late.say('sit', { name: 'Late' })).toBe('tableFull');
});
