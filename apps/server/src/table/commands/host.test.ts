import { expect, test } from 'vitest';
import { HOST_TOKEN, lobby, playing } from '../../../test/table-rig.ts';
import { HOSTLESS_AFTER_MS, STAND_IN_AFTER_MS } from '../match/pacing.ts';

const narrated = { game: 'heist', seats: 4, tempo: { narrator: 'human' } };

test("when the host's screen closes mid-round the automatic narrator steps in, until they return", async () => {
  const { rig, clock, host } = await playing(narrated);
  await clock.advance(10 * 60_000);
  expect(rig.match.view).toMatchObject({ round: 1, phase: { name: 'talk' } });

  await host.drop();
  await clock.advance(STAND_IN_AFTER_MS - 1);
  expect(rig.view.standIn).toBe(false);
  await clock.advance(1);
  expect(rig.view).toMatchObject({ standIn: true, narrator: 'human' });
  await clock.advance(60_000);
  expect(rig.match.view.round).toBe(2);

  const back = await host.rejoin();
  expect(rig.view).toMatchObject({ standIn: false, hostless: false });
  await clock.advance(10 * 60_000);
  expect(rig.match.view.round).toBe(2);
  expect(await back.say('next')).toBe('ok');
});

test('an untimed match is timed while its host is away', async () => {
  const { rig, clock, host } = await playing({ tempo: { pace: 'untimed' } });
  await host.drop();
  await clock.advance(STAND_IN_AFTER_MS);
  expect(rig.match.countdown.endsAt).not.toBeNull();
  await host.rejoin();
  expect(rig.match.countdown.endsAt).toBeNull();
});

test('nobody stands in at a table that needs no narrator', async () => {
  const { rig, clock, host } = await playing();
  await host.drop();
  await clock.advance(STAND_IN_AFTER_MS);
  expect(rig.view.standIn).toBe(false);
});

test('once the host is long gone one player can take the controls, and the host keeps theirs', async () => {
  const { rig, clock, host, ann, bob } = await playing();
  await host.must('pause');
  await host.drop();
  await clock.advance(HOSTLESS_AFTER_MS - 1);
  expect(await ann.say('takeControl')).toBe('hostStillHere');
  await clock.advance(1);
  expect(rig.view.hostless).toBe(true);
  expect(await (await rig.join('watcher')).say('takeControl')).toBe('notSeated');

  const both = await Promise.all([ann.say('takeControl'), bob.say('takeControl')]);
  expect(both).toEqual(['ok', 'hostStillHere']);
  expect(await ann.say('resume')).toBe('ok');
  expect((await host.rejoin()).identity.host).toBe(true);
});

test('one action gives the table another host, and nobody rejoins', async () => {
  const { rig, host, ann, bob } = await lobby();
  await host.must('handOver', { player: bob.id, keep: true });
  expect([host, ann, bob].map(({ identity }) => identity.host)).toEqual([true, false, true]);

  await host.must('handOver', { player: ann.id, keep: false });
  expect([host, ann, bob].map(({ identity }) => identity.host)).toEqual([false, true, false]);
  expect(rig.view.players.map((player) => player.host)).toEqual([true, false]);
  expect(await host.say('start')).toBe('hostOnly');
  expect((await host.rejoin()).identity.host).toBe(false);
  expect(await ann.say('start')).toBe('ok');
});

test('the only controls cannot be handed to someone who is away', async () => {
  const { host, ann } = await lobby();
  await ann.drop();
  expect(await host.say('handOver', { player: ann.id, keep: false })).toBe('playerAway');
});

test('a table whose last host leaves is hostless at once', async () => {
  const { rig, host, ann, bob } = await lobby();
  await host.must('handOver', { player: ann.id, keep: false });
  await ann.must('leave');
  expect(rig.view.hostless).toBe(true);
  expect(await bob.say('takeControl')).toBe('ok');
});

test("a host who plays sees their own seat's secrets, and the host's token alone sees none", async () => {
  const { rig, host, ann, bob } = await playing();
  const both = await rig.join(ann.seatToken, HOST_TOKEN);
  await both.lock('charge');
  expect(rig.view.players.map((player) => player.host)).toEqual([true, false]);
  expect([both, host, bob].map(({ secrets }) => secrets.view)).toEqual([
    { move: 'charge' },
    null,
    { move: null },
  ]);
});
