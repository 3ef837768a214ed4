import { expect, test } from 'vitest';
import { finished, lobby, playing } from '../../../test/table-rig.ts';

test('there is no story in the lobby', async () => {
  expect((await lobby()).ann.story).toBeUndefined();
});

test('everyone is told when the turn began, and a late joiner and a restart agree', async () => {
  const { rig, clock, ann, bob } = await playing();
  await clock.advance(1_500);
  await ann.lock('charge');
  await bob.lock('charge');
  const told = ann.story;
  expect(told).toMatchObject({ turn: rig.view.turn, since: 1_500 });
  await clock.advance(500);
  expect((await rig.join()).story).toEqual(told);
  await rig.restart();
  expect((await ann.rejoin()).story).toEqual(told);
});

test('the best moment is told only once the match is over, with its shot on show', async () => {
  const { rig, clock, ann, bob } = await playing({ settings: { target: 1 } });
  await ann.lock('charge');
  await bob.lock('charge');
  await clock.advance(4_000);
  await ann.lock('blast');
  await bob.lock('charge');
  const shot = rig.match.view;
  expect(ann.story.highlight).toBeUndefined();
  await clock.advance(4_000);
  expect(ann.story.highlight).toEqual(shot);
  await rig.restart();
  expect((await rig.join()).story.highlight).toEqual(shot);
});

test('a rematch starts a new story', async () => {
  const { rig, host, ann } = await finished();
  await host.must('start');
  expect(ann.story).toMatchObject({ turn: rig.view.turn, since: 0 });
  expect(ann.story.highlight).toBeUndefined();
});
