import { setImmediate } from 'node:timers/promises';
import { games } from '@standoff/rules';
import { bots } from '@standoff/rules/bots';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { lobby, playing } from '../../test/table-rig.ts';
import { defaultLimits } from '../limits.ts';

afterEach(() => vi.restoreAllMocks());

test('a move is neither shown nor acknowledged until it is stored', async () => {
  const { rig, ann } = await playing();
  let store = () => {};
  rig.store.gate = new Promise((resolve) => {
    store = resolve;
  });
  const answered = vi.fn();
  const reply = ann.lock('charge').then(answered);
  await setImmediate();
  expect(answered).not.toHaveBeenCalled();
  expect([rig.match.view.locked, ann.secrets.view]).toEqual([[false, false], { move: null }]);
  store();
  await reply;
  expect([rig.match.view.locked, ann.secrets.view]).toEqual([[true, false], { move: 'charge' }]);
});

test('when everyone aims in the same instant every aim counts, however slow the store', async () => {
  const { rig, players } = await playing({ game: 'heist', seats: 13 });
  rig.store.gate = setImmediate();
  const targets = players.map((_, seat) => (seat + 1) % 13);
  const results = await Promise.all(
    players.map((player, seat) =>
      player.say('act', { action: { type: 'aim', target: targets[seat] } }),
    ),
  );
  expect(results).toEqual(players.map(() => 'ok'));
  await rig.restart();
  expect(rig.match.view.robbers.map(({ aim }) => aim)).toEqual(targets);
});

test("an event for one seat reaches that seat's connections and no other", async () => {
  const { host, ann, bob } = await playing();
  const { act } = games.duel;
  vi.spyOn(games.duel, 'act').mockImplementation((...args) => ({
    ...act(...args),
    events: [{ to: 1, event: { type: 'whisper' } }],
  }));
  await ann.lock('guard');
  expect([host.events, ann.events, bob.events]).toEqual([[], [], [{ type: 'whisper' }]]);
});

test('a bad message is refused with the field at fault, and an illegal move with its reason', async () => {
  const { rig, ann } = await playing();
  expect(await rig.table.submit(ann, { type: 'act', turn: '1', action: {} })).toEqual({
    ok: false,
    reason: 'badMessage',
    field: 'turn',
  });
  expect(await ann.lock('dance')).toBe('badAction');
  expect(await ann.lock('blast')).toBe('needsEnergy');
  expect(rig.store.log).toEqual([]);
});

test('once its log is full a match takes no more moves, and its deadlines end it', async () => {
  const { rig, clock, host, ann, bob } = await playing({ limits: { logEntries: 1 } });
  await ann.lock('charge');
  expect(await bob.lock('charge')).toBe('matchTooLong');
  expect(await host.say('addTime')).toBe('matchTooLong');
  await clock.advance(10 * 60_000);
  expect(rig.match.winners).toEqual([]);
  await host.must('start');
  expect(await bob.lock('charge')).toBe('ok');
});

test('a seat that keeps aiming is rationed, and stops nobody else', async () => {
  const { rig, host, ann, bob } = await playing({
    game: 'heist',
    seats: 4,
    limits: { logEntries: 200 },
  });
  const aim = (guest, target) => guest.say('act', { action: { type: 'aim', target } });
  const results = new Set();
  for (let count = 0; count < 300; count++) results.add(await aim(ann, 3));
  expect(await aim(bob, 2)).toBe('ok');
  expect(await bob.say('chat', { text: 'hi' })).toBe('ok');
  expect(results).toEqual(new Set(['ok', 'tooManyMoves']));

  const isNextTalk = ({ round, phase }) => round === 2 && phase.name === 'talk';
  for (let beats = 0; beats < 40 && !isNextTalk(rig.match.view); beats++) await host.must('next');
  expect(await aim(ann, 1)).toBe('ok');
});

describe('a bot that throws', () => {
  async function withFaultyBots(owner, method) {
    const party = await lobby({ game: 'heist', seats: 1 });
    for (const name of ['Cog', 'Dot', 'Fuse'])
      await party.host.must('addBot', { name, level: 'normal' });
    const spy = vi.spyOn(owner, method);
    await party.host.must('start');
    spy.mockImplementation(() => {
      throw new Error('planted');
    });
    expect(await party.ann.say('say', { line: 'truceTo', to: 1 })).toBe('ok');
    expect(await party.ann.say('act', { action: { type: 'aim', target: 1 } })).toBe('ok');
    await party.clock.advance(3_600_000);
    expect(party.rig.match.winners).not.toBeNull();
    expect(party.rig.logged.errors()).toMatchObject([{ err: { message: 'planted' } }]);
    return party.rig.store.log.map((line) => JSON.parse(line)).filter(({ actor }) => actor > 0);
  }

  test('while choosing a remark plays on in silence', async () => {
    expect((await withFaultyBots(bots.heist.talker, 'speak')).length).toBeGreaterThan(10);
  });

  test('while choosing a move leaves its seat to the deadlines', async () => {
    expect(await withFaultyBots(bots.heist, 'decide')).toEqual([]);
  });
});

describe('a fault in the rules', () => {
  const fail = () => {
    throw new Error('planted');
  };

  test.each(['act', 'publicView', 'privateView'])('in %s refuses the move', async (method) => {
    const { rig, ann } = await playing();
    vi.spyOn(games.duel, method).mockImplementationOnce(fail);
    expect(await ann.lock('charge')).toBe('serverFault');
    expect(rig.store.log).toEqual([]);
    expect(rig.logged.errors()).toMatchObject([{ err: { message: 'planted' } }]);
    expect(await ann.lock('charge')).toBe('ok');
  });

  test('at a deadline pauses the match, and the host can still end it', async () => {
    const { rig, clock, host } = await playing();
    vi.spyOn(games.duel, 'expire').mockImplementation(fail);
    await clock.advance(60_000);
    expect(rig.pause).toBe('host');
    expect(rig.logged.errors()).toHaveLength(1);
    await host.must('endMatch');
    await host.must('start');
    expect(rig.pause).toBeNull();
  });
});

describe('expiry', () => {
  async function expectToExpireAfter(rig, ms) {
    await rig.clock.advance(ms - 1);
    expect(rig.expired).toBe(false);
    await rig.clock.advance(1);
    expect(rig.expired).toBe(true);
    expect(rig.clock.alarms.size).toBe(0);
  }

  test('a table at which nobody sits goes soon after its host', async () => {
    const { rig, host } = await lobby({ seats: 0 });
    await host.drop();
    await expectToExpireAfter(rig, defaultLimits.unusedTableMs);
  });

  test('a table with players waits hours for them', async () => {
    const { rig, host, ann, bob } = await playing();
    await Promise.all([host, ann, bob].map((guest) => guest.drop()));
    await expectToExpireAfter(rig, defaultLimits.emptyTableMs);
  });

  test('a screen left on keeps a table for a day after the last command, pings aside', async () => {
    const { rig, clock, host } = await lobby();
    await clock.advance(60_000);
    await host.must('lock', { locked: true });
    await clock.advance(60_000);
    await host.must('ping');
    await expectToExpireAfter(rig, defaultLimits.idleTableMs - 60_000);
  });
});

test('a match whose version of the rules this server lacks is ended, and its group kept', async () => {
  const { rig, host } = await playing();
  await host.must('next');
  const { turn } = rig.view;
  vi.spyOn(games.duel, 'version', 'get').mockReturnValue(games.duel.version + 1);
  await rig.restart();
  expect(rig.view).toMatchObject({ match: null, players: [{ name: 'Ann' }, { name: 'Bob' }] });
  expect(rig.view.turn).toBeGreaterThan(turn);
});
