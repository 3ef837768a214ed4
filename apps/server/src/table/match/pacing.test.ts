import { ADDED_TIME_MS } from '@standoff/protocol';
import { describe, expect, test } from 'vitest';
import { playing } from '../../../test/table-rig.ts';
import { RETRY_MS } from '../commands/decide.ts';
import { RESUME_AFTER_RESTART_MS } from './pacing.ts';

const CHOOSE_MS = 15_000;

describe('deadlines', () => {
  test('a deadline falls on time, with nobody asking', async () => {
    const { rig, clock } = await playing();
    await clock.advance(CHOOSE_MS - 1);
    expect(rig.match.view.phase).toBe('choose');
    await clock.advance(1);
    expect(rig.match.view.phase).toBe('reveal');
  });

  test('an aim that arrives after the bang is refused, even if the timer has yet to ring', async () => {
    const { rig, clock, host, ann } = await playing({ game: 'heist', seats: 4 });
    await ann.must('act', { action: { type: 'aim', target: 1 } });
    await host.must('call', { action: { type: 'warn' } });
    clock.skip(5_000);
    expect(await ann.say('act', { action: { type: 'aim', target: 2 } })).toBe('stale');
    expect(ann.events).toContainEqual({ type: 'bang' });
    expect(rig.match.view.robbers[0].aim).toBe(1);
  });

  test('a move is judged at the moment that its turn was checked', async () => {
    const { rig, clock, ann } = await playing();
    clock.skip(CHOOSE_MS - 1);
    const now = clock.now();
    let readings = 0;
    clock.now = () => now + 2_500 * readings++;
    expect(await ann.lock('charge')).toBe('ok');
    expect(rig.match.view).toMatchObject({ round: 1, locked: [true, false] });
  });

  test('"Next" pressed twice, or on two devices, advances the game once', async () => {
    const { rig, host } = await playing();
    const tablet = await host.rejoin();
    const results = await Promise.all([host.say('next'), host.say('next'), tablet.say('next')]);
    expect(results).toEqual(['ok', 'stale', 'stale']);
    expect(rig.match.view).toMatchObject({ round: 1, phase: 'reveal' });
  });

  test('added time and a change of pace move the countdown', async () => {
    const { rig, host } = await playing();
    await host.must('addTime');
    expect(rig.match.countdown.endsAt).toBe(CHOOSE_MS + ADDED_TIME_MS);
    await host.must('setTempo', { pace: 'relaxed' });
    expect(rig.match.countdown.endsAt).toBe(2 * CHOOSE_MS + ADDED_TIME_MS);
  });
});

describe('pauses', () => {
  test("the host's pause stops the clock and all play, and gives the time back", async () => {
    const { rig, clock, host, ann } = await playing();
    await clock.advance(5_000);
    await host.must('pause');
    await clock.advance(60_000);
    expect(rig.match.clock).toEqual({ pausedAt: 5_000, reason: 'host' });
    expect([await ann.lock('guard'), await host.say('next')]).toEqual(['paused', 'paused']);
    await host.must('resume');
    expect(rig.match.clock).toEqual({ origin: clock.now() - 5_000 });
  });

  test('a table pauses when its last player drops, and goes on when one returns', async () => {
    const { rig, clock, ann, bob } = await playing();
    await ann.drop();
    expect(rig.pause).toBeNull();
    await bob.drop();
    await clock.advance(60_000);
    expect(rig.pause).toBe('empty');
    await ann.rejoin();
    expect(rig.pause).toBeNull();
    expect(rig.match.view).toMatchObject({ round: 1, phase: 'choose' });
  });

  test('after a restart the same cards are back, and play resumes soon after the last player', async () => {
    const { rig, clock, players } = await playing({ game: 'heist', seats: 4 });
    const { view } = rig.match;
    await rig.restart();
    for (const player of players) {
      await clock.advance(60_000);
      expect((await player.rejoin()).secrets.view).toEqual(player.secrets.view);
    }
    await clock.advance(RESUME_AFTER_RESTART_MS - 1);
    expect(rig.pause).toBe('restart');
    await clock.advance(1);
    expect(rig.pause).toBeNull();
    expect(rig.match.view).toEqual(view);
  });

  test('after a restart the host need not wait for everyone, nor anyone for those who left', async () => {
    const { rig, clock, host, ann, bob } = await playing();
    await rig.restart();
    await ann.rejoin();
    await (await host.rejoin()).must('resume');
    expect(rig.pause).toBeNull();

    await (await bob.rejoin()).must('leave');
    await rig.restart();
    await ann.rejoin();
    await clock.advance(RESUME_AFTER_RESTART_MS);
    expect(rig.pause).toBeNull();
  });

  test("a restart does not lift the host's pause", async () => {
    const { rig, clock, host, ann, bob } = await playing();
    await host.must('pause');
    await rig.restart();
    await Promise.all([ann.rejoin(), bob.rejoin()]);
    await clock.advance(60_000);
    expect(rig.pause).toBe('host');
  });

  test('a move that cannot be stored is refused, and play waits until storing works again', async () => {
    const { rig, clock, ann } = await playing();
    rig.store.failing = true;
    expect(await ann.lock('charge')).toBe('storageFailed');
    expect(ann.secrets.view).toEqual({ move: null });
    await clock.advance(60_000);
    expect(rig.pause).toBe('storage');
    expect(rig.logged.errors()).toHaveLength(1);

    rig.store.failing = false;
    await clock.advance(RETRY_MS);
    expect(await ann.lock('charge')).toBe('ok');
    expect(rig.match.view).toMatchObject({ round: 1, locked: [true, false] });
  });

  test('a deadline that cannot be stored is not shown until it can be', async () => {
    const { rig, clock } = await playing();
    rig.store.failing = true;
    await clock.advance(60_000);
    expect(rig.match.view.phase).toBe('choose');
    rig.store.failing = false;
    await clock.advance(RETRY_MS);
    expect(rig.match.view).toMatchObject({ round: 1, phase: 'reveal' });
  });
});

test('two narrators who end the same wait do not also end the count that follows it', async () => {
  const { rig, host, clock } = await playing({ game: 'cowboys', tempo: { pace: 'untimed' } });
  await clock.advance(60_000);
  const next = { turn: rig.view.turn, kind: 'wait' };
  expect([await host.say('next', next), await host.say('next', next)]).toEqual(['ok', 'stale']);
  expect(rig.match.view.phase.name).toBe('count');
});

test('the host can play on while every phone sleeps, for as long as the host is there', async () => {
  const { rig, host, ann, bob } = await playing();
  await ann.drop();
  await bob.drop();
  expect(rig.pause).toBe('empty');
  await host.must('resume');
  expect(await host.say('next')).toBe('ok');
  await host.drop();
  expect(rig.pause).toBe('empty');
});
