import { MAX_LAST_WORDS_GRAPHEMES } from '@standoff/protocol';
import { expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';

/** A duel to three hits, in which Bob has last words. */
async function duel() {
  const table = await lobby();
  const { host, ann, bob, clock } = table;
  await bob.must('setLastWords', { text: ' Tell   my cat\n' });
  await host.must('start');
  async function hitBob() {
    for (const move of ['charge', 'blast']) {
      await ann.lock(move);
      await bob.lock('charge');
      await clock.advance(4_000);
    }
  }
  return { ...table, hitBob };
}

test('last words are a secret until their author falls, and are shown once in a match', async () => {
  const { rig, host, ann, bob, hitBob } = await duel();
  expect(bob.lastWords.mine).toBe('Tell my cat');
  const seenByOthers = [rig.view, ...[host, ann].map(({ rig: _, ...seen }) => seen)];
  expect(JSON.stringify(seenByOthers)).not.toContain('my cat');
  await bob.must('setLastWords', { text: 'For the next match' });
  await hitBob();
  await hitBob();
  expect(host.epitaphs).toEqual([{ player: bob.id, name: 'Bob', look: 1, text: 'Tell my cat' }]);
});

test('those that were seen can be voted for, by anyone but their author', async () => {
  const { rig, host, ann, bob, hitBob } = await duel();
  for (let hit = 0; hit < 3; hit++) await hitBob();
  const [{ id }] = ann.lastWords.spoken;
  expect(await bob.say('voteLastWords', { id })).toBe('ownWords');
  expect(await ann.say('voteLastWords', { id: id + 1 })).toBe('badMessage');
  await ann.must('voteLastWords', { id });
  await ann.must('voteLastWords', { id });
  await rig.restart();
  expect((await ann.rejoin()).lastWords).toMatchObject({ vote: id, spoken: [{ votes: 1 }] });
  const hostAgain = await host.rejoin();
  await hostAgain.must('newEvening');
  expect(hostAgain.lastWords.spoken).toEqual([]);
});

test.each([
  ['mute', { player: 2, muted: true }, 'muted'],
  ['setTalk', { talk: 'lines' }, 'talkOff'],
])('%s silences last words too', async (command, fields, reason) => {
  const { host, bob, hitBob } = await duel();
  await host.must(command, fields);
  await hitBob();
  expect(host.epitaphs).toEqual([]);
  expect(await bob.say('setLastWords', { text: 'Again' })).toBe(reason);
});

test('last words are cut to their limit, and blank ones take them back', async () => {
  const { ann } = await lobby();
  await ann.must('setLastWords', { text: 'é'.repeat(100) });
  expect(ann.lastWords.mine).toHaveLength(MAX_LAST_WORDS_GRAPHEMES);
  await ann.must('setLastWords', { text: ' ' });
  expect(ann.lastWords.mine).toBeNull();
});
