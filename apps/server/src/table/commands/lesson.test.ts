import { expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';

async function teaching() {
  const party = await lobby();
  await party.host.must('start', { teach: true });
  return party;
}

test('a match that teaches waits, with its clock stopped, until every player is ready', async () => {
  const { rig, ann, bob, clock } = await teaching();
  await ann.must('ready');
  await clock.advance(60_000);
  expect(rig.match.clock).toEqual({ pausedAt: 0, reason: 'lesson' });
  expect(rig.view.players.map(({ learning }) => learning)).toEqual([false, true]);
  await bob.must('ready');
  expect(await ann.lock('charge')).toBe('ok');
});

test('the host can skip the lesson for everyone', async () => {
  const { rig, host } = await teaching();
  await host.must('resume');
  expect(rig.pause).toBeNull();
});

test('a learner who is away holds nobody up, nor stops the match on coming back', async () => {
  const { rig, ann, bob, clock } = await teaching();
  await ann.must('ready');
  await bob.drop();
  await clock.advance(1_000);
  await bob.rejoin();
  expect(rig.pause).toBeNull();
});
