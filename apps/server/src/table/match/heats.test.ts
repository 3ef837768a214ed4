import { heatOf, readSavedMatch, verifyMatch } from '@standoff/rules';
import { describe, expect, test } from 'vitest';
import { lobby, playing } from '../../../test/table-rig.ts';
import { SPOTLIGHT_MS } from './live-heats.ts';

const large = { large: true };
const shownTo = (guest) => guest.heats.map(({ heat }) => heat);

/** Four players in two duels to one hit. `pairs` has each heat's players, in its own order. */
async function duels() {
  const party = await playing({ seats: 4, settings: { target: 1 }, options: large });
  const { heats } = party.rig.match.view;
  const pairs = heats.map(({ seats }) => seats.map((seat) => party.players[seat]));
  const volley = async ([first, second], move) => {
    await first.lock(move);
    await second.lock('charge');
  };
  /** The first of each pair is about to shoot the second. */
  async function load() {
    for (const pair of pairs) await volley(pair, 'charge');
    await party.clock.advance(4_000);
  }
  return { ...party, pairs, volley, load, seats: heats.map(({ seats }) => seats) };
}

describe('a game that cannot seat everyone', () => {
  const plan = { game: 'diplomats', seats: 9 };

  test('is played in heats at a large table, with bots that are not among its players', async () => {
    const { rig, host } = await lobby({ ...plan, options: { ...large, voting: true } });
    expect(host.ballot.find(({ game }) => game === 'diplomats')).toMatchObject({
      benched: 0,
      heats: 3,
    });
    await host.must('start');
    expect(rig.match.seats.filter(({ player }) => player === null)).toHaveLength(3);
    expect(new Set(rig.match.seats.map(({ look }) => look)).size).toBe(12);
    expect(rig.view.players).toHaveLength(9);
    const late = await rig.seat('Late');
    expect(await host.say('refill', { seat: 9, player: late.id })).toBe('badMessage');
  });

  test('benches the rest at any other table, or with heats off', async () => {
    expect((await playing(plan)).rig.match.seats).toHaveLength(4);
    const { rig, host } = await lobby({ ...plan, options: large });
    await host.must('setHeats', { heats: false });
    await host.must('start');
    expect(rig.match.seats).toHaveLength(4);
  });

  test('ends by itself, counts only the people, and leaves a replay that verifies', async () => {
    const { rig, clock } = await playing({ ...plan, options: { ...large, preset: 'party' } });
    for (let minute = 0; minute < 60 && !rig.match.winners; minute++) await clock.advance(60_000);
    expect(rig.view.evening.tally.map(({ played }) => played)).toEqual(Array(9).fill(1));
    const saved = readSavedMatch([...rig.store.replays.values()][0]);
    expect(verifyMatch(saved)).toEqual({ ok: true });
    expect(saved.log.some(({ actor }) => actor >= 9)).toBe(true);
    expect(saved.result.winners).toHaveLength(1);
  });
});

test('a tap is stale only once its own heat has moved on', async () => {
  const { rig, clock, pairs, volley } = await duels();
  const tap = { turn: rig.view.turn, action: { type: 'lock', move: 'guard' } };
  await volley(pairs[0], 'charge');
  await clock.advance(4_000);
  expect(await pairs[0][0].say('act', tap)).toBe('stale');
  expect(await pairs[1][0].say('act', tap)).toBe('ok');
  expect(await pairs[1][1].say('act', { ...tap, turn: rig.view.turn + 1 })).toBe('stale');
});

test('a double tap by the host moves every heat on once, whatever the heats did before it', async () => {
  const { rig, host, pairs, volley } = await duels();
  const tap = { turn: rig.view.turn };
  await volley(pairs[0], 'charge');
  expect([await host.say('next', tap), await host.say('next', tap)]).toEqual(['ok', 'stale']);
  expect(host.heats.map(({ view }) => view.phase)).toEqual(['choose', 'reveal']);
});

test('a phone is sent only its own heat, and is not held back for another', async () => {
  const { rig, pairs, volley } = await duels();
  const [other] = pairs[1];
  const before = other.heats;
  pairs[0][0].roundTripMs = 200;
  await volley(pairs[0], 'charge');
  await pairs[0][0].must('say', {
    line: rig.table.state.live.match.game
      .lines(rig.table.state.live.view)
      .find((line) => !line.endsWith('To')),
  });
  expect([other.heats, other.events, other.talk, other.holds]).toEqual([before, [], [], []]);
  expect(shownTo(other)).toEqual([1]);
  expect(pairs[0][1].events).toContainEqual({ type: 'locked', seat: 0 });
  expect([pairs[0][1].talk.length, pairs[0][1].holds.length]).toEqual([1, 1]);
  expect(JSON.stringify(rig.match.view)).not.toContain('duellists');
});

test('the big screen has every heat, and cuts to a bang unless it is showing one', async () => {
  const { clock, host, pairs, volley, load } = await duels();
  await load();
  expect(shownTo(host)).toEqual([0, 1]);
  await volley(pairs[1], 'blast');
  expect(shownTo(host)).toEqual([1, 0]);
  await clock.advance(SPOTLIGHT_MS / 5);
  await volley(pairs[0], 'blast');
  expect(shownTo(host)).toEqual([1, 0]);
});

test('someone whose heat is over watches another, and can choose which', async () => {
  const { rig, clock, players } = await playing({
    seats: 6,
    settings: { target: 1 },
    options: large,
  });
  const [winner, loser] = rig.match.view.heats[0].seats.map((seat) => players[seat]);
  await winner.must('follow', { heat: 2 });
  for (const move of ['charge', 'blast']) {
    expect(shownTo(winner)).toEqual([0]);
    await winner.lock(move);
    await loser.lock('charge');
    await clock.advance(4_000);
  }
  expect([shownTo(winner), shownTo(loser)]).toEqual([[2], [1]]);
  expect(await loser.say('follow', { heat: 3 })).toBe('badMessage');
});

test('a restart brings back every heat, and each secret to its owner', async () => {
  const { rig, clock, players } = await playing({ game: 'heist', seats: 25, options: large });
  await clock.advance(50_000);
  await rig.restart();
  for (const [seat, player] of players.entries()) {
    const back = await player.rejoin();
    expect([back.heats, back.secrets.view]).toEqual([player.heats, player.secrets.view]);
    expect(back.secrets.view.heat).toBe(heatOf(rig.match.view.heats, seat));
  }
});

test('a prediction of who falls is settled by that seat’s own heat, for a player and a viewer', async () => {
  const { rig, clock, host, pairs, seats, volley, load } = await duels();
  await rig.audience.submitAsHost(host, { type: 'setAudience', open: true });
  const watchers = [await rig.seat('Late'), rig.watch('a viewer')];
  const lasts = () => watchers.map(({ forecast }) => forecast.last?.right);
  await load();
  await volley(pairs[0], 'blast');
  for (const watcher of watchers) {
    const predict = (seat) => watcher.say('predict', { question: 'falls', seat });
    expect([await predict(seats[0][1]), await predict(seats[1][1])]).toEqual([
      'predictionsClosed',
      'ok',
    ]);
  }
  await clock.advance(5_000);
  expect(lasts()).toEqual([undefined, undefined]);
  expect(watchers.map(shownTo)).toEqual([[1], [1]]);
  await volley(pairs[1], 'blast');
  await clock.advance(5_000);
  expect(lasts()).toEqual([true, true]);
  expect(watchers[1].events).toContainEqual({ type: 'locked', seat: 0 });
});

test('among many, a move is written at once to its own heat and the big screen, and the rest can wait', async () => {
  const { rig, host, players } = await playing({ seats: 40, options: large });
  const pair = rig.match.view.heats[3].seats.map((seat) => players[seat]);
  await pair[0].lock('charge');
  const hurried = new Set();
  for (const guest of [host, ...players]) {
    let canWait = false;
    hurried.add(guest);
    Object.defineProperty(guest, 'canWait', {
      get: () => canWait,
      set(value) {
        canWait = value;
        hurried.delete(guest);
      },
    });
  }
  await pair[1].lock('charge');
  expect([...hurried].map(({ id }) => id).sort()).toEqual(
    [host, ...pair].map(({ id }) => id).sort(),
  );
  expect(players.filter(({ canWait }) => canWait)).toHaveLength(0);
});

test('the views that are kept from step to step are those that the rules give', async () => {
  const { rig, clock, pairs, load, volley } = await duels();
  function check() {
    const { match, view, secrets } = rig.table.state.live;
    expect(view).toEqual(match.game.publicView(match.state));
    expect(secrets).toEqual([0, 1, 2, 3].map((seat) => match.game.privateView(match.state, seat)));
  }
  await load();
  for (const pair of pairs) {
    await volley(pair, 'blast');
    check();
    await clock.advance(4_000);
    check();
  }
  await clock.advance(10_000);
  expect(rig.match.view.round).toBe(1);
  check();
});
