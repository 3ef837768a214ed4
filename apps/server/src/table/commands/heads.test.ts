import { readSavedMatch } from '@standoff/rules';
import { expect, test } from 'vitest';
import { finished, lobby } from '../../../test/table-rig.ts';

test('nobody is told of the heads until one is chosen, and then two looks swap', async () => {
  const { ann, bob } = await lobby();
  expect(bob.heads).toBeUndefined();
  await ann.must('setHead', { head: 9 });
  expect(bob.heads).toEqual([9, 1, 2, 3, 4, 5, 6, 7, 8, 0, 10, 11, 12, 13, 14, 15]);
  await ann.must('setHead', { head: 0 });
  expect(bob.heads).toEqual([...Array(16).keys()]);
});

test("a player may keep their head, but not take another player's, or one that is not there", async () => {
  const { host, ann, bob } = await lobby();
  await ann.must('setHead', { head: 9 });
  expect(await ann.say('setHead', { head: 9 })).toBe('ok');
  expect(await bob.say('setHead', { head: 9 })).toBe('headTaken');
  expect(await bob.say('setHead', { head: 16 })).toBe('badMessage');
  expect(await host.say('setHead', { head: 3 })).toBe('notSeated');
  expect(await bob.say('setHead', { head: 0 })).toBe('ok');
});

test('the heads outlive a restart, and a table stored without them has the default', async () => {
  const { rig, ann } = await lobby();
  await ann.must('setHead', { head: 9 });
  await rig.restart();
  expect((await rig.join()).heads).toEqual(ann.heads);
  rig.store.record = JSON.stringify({ ...JSON.parse(rig.store.record), heads: undefined });
  await rig.restart();
  expect((await rig.join()).heads).toBeUndefined();
});

test('a saved match has the heads that were chosen', async () => {
  const { rig, clock, host, ann, bob } = await finished();
  await ann.must('setHead', { head: 9 });
  await host.must('start');
  for (const move of ['charge', 'blast']) {
    await ann.lock(move);
    await bob.lock('charge');
    await clock.advance(4_000);
  }
  const [first, second] = [...rig.store.replays.values()].map((text) => readSavedMatch(text));
  expect(first.seats.map(({ head }) => head)).toEqual([undefined, undefined]);
  expect(second.seats.map(({ head }) => head)).toEqual([9, undefined]);
  expect([first.earlier, second.earlier]).toEqual([undefined, 1]);
});
