import { describe, expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';

const ASK_AGAIN_AFTER_MS = 120_000;
const names = ({ view }) => view.players.map(({ name }) => name);
const answer = (host, approve) =>
  host.must('answerJoin', { applicant: host.identity.applicants[0].id, approve });

describe('leaving and sitting again', () => {
  test('lifts no mute, while watching or seated, even over a restart', async () => {
    const { rig, host, ann } = await lobby();
    await host.must('mute', { player: ann.id, muted: true });
    await ann.must('leave');
    expect(await ann.say('react', { reaction: 'boo' })).toBe('muted');
    await rig.restart();
    const back = await rig.seat('Ann');
    expect(await back.say('chat', { text: 'hi' })).toBe('muted');
  });

  test('brings back no mute that the host has lifted', async () => {
    const { host, ann } = await lobby();
    for (const muted of [true, false]) {
      await host.must('mute', { player: ann.id, muted });
      await ann.must('leave');
      await ann.must('sit', { name: 'Ann' });
      expect(await ann.say('chat', { text: 'hi' })).toBe(muted ? 'muted' : 'ok');
    }
  });

  test('does not put back in someone whom the host sat out', async () => {
    const { rig, host, ann } = await lobby();
    await host.must('sitOut', { player: ann.id, out: true });
    await ann.must('leave');
    await ann.must('sit', { name: 'Ann' });
    expect(rig.view.players.at(-1).sittingOut).toBe(true);
  });

  test('after being removed needs the host, even at an open table', async () => {
    const { rig, host, ann } = await lobby();
    await host.must('kick', { player: ann.id });
    await ann.must('sit', { name: 'Annie' });
    expect([names(rig), ann.identity.notice]).toEqual([['Bob'], 'joinPending']);
    await answer(host, true);
    expect(names(rig)).toEqual(['Bob', 'Annie']);
  });
});

describe('a new name', () => {
  test('waits for the host at a table with approval, and nobody else sees it meanwhile', async () => {
    const { rig, host, ann, bob } = await lobby();
    await host.must('setApproval', { required: true });
    await ann.must('rename', { name: 'Rude' });
    expect(JSON.stringify([rig.view, bob.identity])).not.toContain('Rude');
    expect(ann.identity.pendingName).toBe('Rude');
    expect(host.identity.applicants).toMatchObject([{ name: 'Rude', was: 'Ann' }]);
    await answer(host, false);
    expect([names(rig), ann.identity.pendingName]).toEqual([['Ann', 'Bob'], undefined]);

    await bob.must('rename', { name: 'Rob' });
    await answer(host, true);
    expect(names(rig)).toEqual(['Ann', 'Rob']);
  });

  test('waits for the host if its owner is muted, by renaming or by sitting again', async () => {
    const { rig, host, ann } = await lobby();
    await host.must('mute', { player: ann.id, muted: true });
    await ann.must('rename', { name: 'Rude' });
    expect(names(rig)).toEqual(['Ann', 'Bob']);
    await ann.must('leave');
    await ann.must('sit', { name: 'Ruder' });
    await host.must('setApproval', { required: false });
    expect(names(rig)).toEqual(['Bob']);
  });
});

test('someone turned away cannot ask again at once, and then still needs the host', async () => {
  const { rig, clock, host } = await lobby();
  await host.must('setApproval', { required: true });
  const guest = await rig.seat('Stranger');
  await answer(host, false);
  await host.must('setApproval', { required: false });
  expect(await guest.say('sit', { name: 'Other' })).toBe('turnedAway');
  expect(await guest.say('claim', { name: 'Ann' })).toBe('turnedAway');
  await clock.advance(ASK_AGAIN_AFTER_MS);
  await guest.must('sit', { name: 'Other' });
  expect(guest.identity.notice).toBe('joinPending');
});

test('a refused claim cannot be made again at once, but its maker may take a seat of their own', async () => {
  const { rig, host, ann } = await lobby();
  const guest = await rig.join('new');
  await guest.must('claim', { name: 'Ann' });
  await host.must('answerClaim', { player: ann.id, approve: false });
  expect(await guest.say('claim', { name: 'Ann' })).toBe('turnedAway');
  expect(await guest.say('sit', { name: 'Annie' })).toBe('ok');
});

test('the host can mute a watcher with no name, who stays muted on returning and with a name', async () => {
  const { rig, clock, host, ann } = await lobby();
  const [heckler, quiet] = [await rig.join('heckler'), await rig.join('quiet')];
  for (let count = 0; count < 2; count++) await heckler.must('react', { reaction: 'boo' });
  await clock.advance(1_000);
  expect(host.identity.watchers).toMatchObject([{ reactions: 2, muted: false }]);
  expect(ann.identity.watchers).toBeUndefined();

  await host.must('muteWatcher', { watcher: host.identity.watchers[0].id, muted: true });
  await heckler.drop();
  const back = await heckler.rejoin();
  expect(await back.say('react', { reaction: 'boo' })).toBe('muted');
  expect(await quiet.say('react', { reaction: 'cheer' })).toBe('ok');
  await back.must('sit', { name: 'Hal' });
  await answer(host, true);
  expect(await back.say('chat', { text: 'boo' })).toBe('muted');
});
