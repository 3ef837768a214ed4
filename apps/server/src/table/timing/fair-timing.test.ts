import { setImmediate } from 'node:timers/promises';
import { MAX_LAG_ALLOWANCE_MS } from '@standoff/protocol';
import { describe, expect, test } from 'vitest';
import { playing } from '../../../test/table-rig.ts';

const CHOOSE_MS = 15_000;
const grab = { type: 'grab' };
const charge = { type: 'lock', move: 'charge' };

/** Four diplomats at the table, with one gun left to race for. */
async function oneGunLeft() {
  const party = await playing({ game: 'diplomats', seats: 4 });
  await party.host.must('next');
  await party.players[3].must('act', { action: grab });
  await party.clock.advance(500);
  party.ann.roundTripMs = 20;
  party.bob.roundTripMs = 220;
  return party;
}

/** Plays taps that are made `after` so many ms, and take half a round trip to arrive. */
async function play({ rig, clock }, taps) {
  const start = clock.now();
  const { turn } = rig.view;
  const arrivals = taps.map((tap) => ({
    ...tap,
    arrivesAt: start + tap.after + tap.by.roundTripMs / 2,
  }));
  const replies = new Map();
  for (const tap of arrivals.toSorted((a, b) => a.arrivesAt - b.arrivesAt)) {
    await clock.advance(tap.arrivesAt - clock.now());
    const at = start + (tap.claims ?? tap.after);
    replies.set(tap, tap.by.say('act', { turn, action: tap.action ?? grab, at }));
    await setImmediate();
  }
  await clock.advance(MAX_LAG_ALLOWANCE_MS);
  return Promise.all(arrivals.map((tap) => replies.get(tap)));
}

describe('a race', () => {
  test.each([
    { quick: 50, slow: 0, results: ['noGunOnTable', 'ok'] },
    { quick: 0, slow: 50, results: ['ok', 'noGunOnTable'] },
    { quick: 1, slow: 0, results: ['noGunOnTable', 'ok'] },
  ])(
    'goes to the first tap: quick at $quick ms, slow at $slow ms',
    async ({ quick, slow, results }) => {
      const party = await oneGunLeft();
      const taps = [
        { by: party.ann, after: quick },
        { by: party.bob, after: slow },
      ];
      expect(await play(party, taps)).toEqual(results);
    },
  );

  test.each([
    { roundTripMs: 20, gain: 3 },
    { roundTripMs: 220, gain: 37 },
    { roundTripMs: 1_000, gain: -350 },
  ])('gives a liar at $roundTripMs ms its allowance and no more', async ({ roundTripMs, gain }) => {
    async function liarWins(lateBy) {
      const party = await oneGunLeft();
      party.bob.roundTripMs = roundTripMs;
      const liar = { by: party.bob, after: 400 + lateBy, claims: -60_000 };
      const [result] = await play(party, [liar, { by: party.ann, after: 400 }]);
      return result === 'ok';
    }
    expect([await liarWins(gain - 1), await liarWins(gain + 1)]).toEqual([true, false]);
  });

  test('is the same after a restart as it was shown', async () => {
    const party = await oneGunLeft();
    await play(party, [
      { by: party.ann, after: 50 },
      { by: party.bob, after: 0 },
    ]);
    const { view } = party.rig.match;
    await party.rig.restart();
    expect(party.rig.match.view).toEqual(view);
  });

  test('that is caught by a pause, or by the table closing, is still answered', async () => {
    const { rig, host, ann } = await oneGunLeft();
    const paused = ann.say('act', { action: grab });
    await host.must('pause');
    expect(await paused).toBe('paused');
    await host.must('resume');
    const closed = ann.say('act', { action: grab });
    await host.must('lock', { locked: true });
    await rig.table.close();
    expect(await closed).toBe('serverFault');
  });
});

test('an uncontested move waits for nobody', async () => {
  const { rig, ann, bob } = await playing();
  bob.roundTripMs = 220;
  expect(await ann.lock('charge')).toBe('ok');
  expect(rig.match.view.locked).toEqual([true, false]);
});

test.each([
  { after: CHOOSE_MS - 1, result: 'ok' },
  { after: CHOOSE_MS, result: 'stale' },
])('a slow tap made at $after ms of 15,000 is $result', async ({ after, result }) => {
  const party = await playing();
  party.bob.roundTripMs = 220;
  expect(await play(party, [{ by: party.bob, after, action: charge }])).toEqual([result]);
  expect(party.rig.match.view.phase).toBe('reveal');
});

test('a reveal is kept back from quick screens, and no spectator keeps it back', async () => {
  const { rig, host, ann, bob } = await playing();
  const watcher = await rig.join();
  ann.roundTripMs = 20;
  bob.roundTripMs = 220;
  watcher.roundTripMs = 2_000;
  await ann.lock('charge');
  expect(host.holds).toEqual([]);
  await bob.lock('charge');
  expect([host, ann, bob, watcher].map(({ holds }) => holds)).toEqual([[110], [100], [], []]);
});

test('in a crowd, only those who watch are served late', async () => {
  const { rig, host, ann } = await playing();
  const crowd = [];
  for (let count = 0; count < 200; count++) crowd.push(await rig.join());
  expect(crowd.every(({ yields }) => yields)).toBe(true);
  expect([host.yields, ann.yields]).toEqual([false, false]);
});
