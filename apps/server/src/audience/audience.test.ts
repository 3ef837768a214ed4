import { closeCodes } from '@standoff/protocol';
import { gameIds, games } from '@standoff/rules';
import { describe, expect, test, vi } from 'vitest';
import { lobby } from '../../test/table-rig.ts';
import { UPDATE_EVERY_MS } from './audience.ts';
import { PHONES_EVERY_MS } from './stage-publisher.ts';

/** A table that is open to an audience of `count`. */
async function watched(count: number, plan = {}) {
  const party = await lobby({ settings: { target: 1 }, ...plan });
  const { rig, host, clock } = party;
  const ask = (type, fields = {}, from = host) =>
    rig.audience.submitAsHost(from, { type, ...fields });
  /** The audience answers a host only once it has finished its update. */
  async function pass(ms = UPDATE_EVERY_MS) {
    for (let left = ms; left > 0; left -= UPDATE_EVERY_MS) {
      await clock.advance(UPDATE_EVERY_MS);
      await ask('findViewers', { search: '' });
    }
  }
  async function winAsAnn() {
    for (const move of ['charge', 'blast']) {
      await party.ann.lock(move);
      await party.bob.lock('charge');
      await pass(4_250);
    }
    expect(rig.match.winners).toEqual([0]);
  }
  expect(await ask('setAudience', { open: true })).toEqual({ ok: true });
  const viewers = Array.from({ length: count }, (_, index) => rig.watch(`viewer ${index}`));
  await pass();
  return { ...party, viewers, ask, pass, winAsAnn };
}

/** Vi has 3 points, the second viewer has 2, and the third has none. */
async function afterAMatch(plan = {}) {
  const party = await watched(3, plan);
  const [vi, second, third] = party.viewers;
  await vi.must('setViewer', { name: 'Vi', look: 7, head: 9 });
  await party.host.must('start');
  await vi.must('predict', { question: 'falls', seat: 1 });
  for (const viewer of [vi, second]) await viewer.must('predict', { question: 'wins', seat: 0 });
  await third.must('predict', { question: 'wins', seat: 1 });
  await party.winAsAnn();
  return party;
}

describe('the watch code', () => {
  test('is told to members, and is the only code that viewers see', async () => {
    const { rig, host, ann } = await watched(1);
    expect(host.audience.watchCode).toMatch(/^TV[A-Z]{4}$/);
    expect([ann.audience, rig.viewersView.code]).toEqual([host.audience, host.audience.watchCode]);
  });

  test('stops working while the audience is closed, and is the same when it opens again', async () => {
    const { host, viewers, ask } = await watched(1);
    const { watchCode } = host.audience;
    await ask('setAudience', { open: false });
    expect([host.audience, viewers[0].closeCode, viewers[0].rejoin().isIn]).toEqual([
      null,
      closeCodes.tableClosed,
      false,
    ]);
    await ask('setAudience', { open: true });
    expect([host.audience, viewers[0].rejoin().isIn]).toEqual([{ watchCode }, true]);
  });

  test('is for the host to open', async () => {
    const { ann, ask } = await watched(0);
    expect(await ask('setAudience', { open: false }, ann)).toMatchObject({ reason: 'hostOnly' });
  });
});

describe('a name', () => {
  test("is cleaned and filtered, and may be another viewer's but not a player's", async () => {
    const { viewers } = await watched(2, { options: { filter: 'on' } });
    const results = [];
    for (const name of [' ', 'fuck', 'ANN', ' Sam\u200b '])
      results.push(await viewers[0].say('setViewer', { name }));
    expect(results).toEqual(['blankName', 'rudeName', 'nameTaken', 'ok']);
    await viewers[1].must('setViewer', { name: 'Sam' });
    expect(viewers.map(({ viewer }) => viewer.name)).toEqual(['Sam', 'Sam']);
  });

  test('is shown to nobody else until it is approved, while approval is on, nor once it is muted', async () => {
    const {
      host,
      viewers: [vi],
      ask,
      pass,
    } = await afterAMatch();
    const viewer = vi.viewer.id;
    const shown = () => pass().then(() => host.leaderboard[0].name);
    await host.must('setApproval', { required: true });
    expect(await shown()).toBe('Vi');
    await vi.must('setViewer', { name: 'Violet' });
    expect([await shown(), vi.viewer.isPending]).toEqual([null, true]);
    expect(await ask('approveViewer', { viewer, name: 'Vi' })).toMatchObject({ reason: 'stale' });
    await ask('approveViewer', { viewer, name: 'Violet' });
    expect(await shown()).toBe('Violet');
    await ask('muteViewer', { viewer, muted: true });
    expect([await shown(), await vi.say('react', { reaction: 'boo' })]).toEqual([null, 'muted']);
  });

  test('is not taken unless it is stored', async () => {
    const {
      rig,
      viewers: [viewer],
    } = await watched(1);
    rig.store.failing = true;
    expect(await viewer.say('setViewer', { name: 'Vi' })).toBe('storageFailed');
    expect(viewer.rejoin().viewer.name).toBeNull();
  });
});

describe('points', () => {
  test('make a leaderboard, and each viewer is told their own rank', async () => {
    const { host, viewers } = await afterAMatch();
    expect(host.leaderboard).toMatchObject([
      { name: 'Vi', look: 7, head: 9, points: 3, rank: 1 },
      { name: null, points: 2, rank: 2 },
    ]);
    expect(viewers.map(({ viewer }) => viewer.rank)).toEqual([1, 2, null]);
    expect(viewers[2].forecast).toEqual({
      picks: {},
      points: 0,
      last: { question: 'wins', seat: 1, right: false },
    });
  });

  test('outlast a restart, but not the evening', async () => {
    const {
      rig,
      host,
      viewers: [vi],
    } = await afterAMatch();
    await rig.restart();
    expect(vi.rejoin()).toMatchObject({ viewer: { name: 'Vi', rank: 1 }, forecast: { points: 3 } });
    await (await host.rejoin()).must('newEvening');
    expect(vi.rejoin().forecast.points).toBe(0);
    await rig.restart();
    expect(vi.rejoin()).toMatchObject({
      viewer: { name: 'Vi', rank: null },
      forecast: { points: 0 },
    });
  });

  test('are shown only once stored, and are paid once when the store is back', async () => {
    const {
      rig,
      host,
      viewers: [viewer],
      pass,
      winAsAnn,
    } = await watched(1);
    await host.must('start');
    await viewer.must('predict', { question: 'wins', seat: 0 });
    const save = vi.spyOn(rig.store, 'saveViewers').mockRejectedValue(new Error('full'));
    await winAsAnn();
    expect(viewer.forecast.points).toBe(0);
    save.mockRestore();
    await pass(3_000);
    expect(viewer.forecast.points).toBe(2);
  });

  test('cannot be won by changing a prediction, predicting in a reveal, or from a seat', async () => {
    const {
      rig,
      host,
      ann,
      bob,
      viewers: [viewer],
    } = await watched(1);
    await host.must('start');
    const wins = { question: 'wins', seat: 0 };
    await viewer.must('predict', wins);
    expect(await viewer.say('predict', wins)).toBe('alreadyPredicted');
    expect(await rig.watch(ann.seatToken).say('predict', wins)).toBe('alreadySeated');
    for (const player of [ann, bob]) await player.lock('charge');
    expect(await viewer.say('predict', { question: 'falls', seat: 0 })).toBe('predictionsClosed');
  });

  test('go with a viewer who sits by the seat code, once', async () => {
    const {
      rig,
      viewers: [vi],
      pass,
    } = await afterAMatch();
    const phone = await rig.join(vi.seatToken);
    await phone.must('sit', { name: 'Violet' });
    await pass();
    expect(phone.forecast.points).toBe(3);
    await rig.restart();
    expect((await phone.rejoin()).forecast.points).toBe(3);
  });
});

describe('the host', () => {
  test('finds a viewer by name, by id, by their noise or by a name that waits', async () => {
    const { host, viewers, ask } = await watched(40);
    await viewers[20].must('setViewer', { name: 'Violet' });
    await viewers[35].must('react', { reaction: 'boo' });
    const find = async (search) =>
      (await ask('findViewers', { search })).viewers.map(({ id }) => id);
    expect([await find('IOL'), await find('#7')]).toEqual([[21], [7]]);
    expect([(await find('')).length, (await find(''))[0]]).toEqual([30, 36]);
    await host.must('setApproval', { required: true });
    await viewers[39].must('setViewer', { name: 'Quiet' });
    expect((await find('')).slice(0, 2)).toEqual([40, 36]);
  });

  test('removes a nameless viewer, whose token stays out after a restart', async () => {
    const {
      rig,
      host,
      viewers: [viewer],
      ask,
      pass,
    } = await watched(1);
    await host.must('start');
    await viewer.must('predict', { question: 'wins', seat: 0 });
    await pass();
    await ask('removeViewer', { viewer: viewer.viewer.id, removed: true });
    await pass();
    expect([viewer.closeCode, host.crowd.size, host.crowdTotals.bets.wins]).toEqual([
      closeCodes.viewerRemoved,
      0,
      [],
    ]);
    await rig.restart();
    expect(viewer.rejoin().isIn).toBe(false);
    await ask('removeViewer', { viewer: viewer.viewer.id, removed: false });
    expect(viewer.rejoin().isIn).toBe(true);
  });

  test('seats the top viewer, who alone learns the code, and plays next with their name, face and points', async () => {
    const { rig, host, viewers, ask, pass } = await afterAMatch();
    await host.must('lock', { locked: true });
    expect(await ask('seatViewer', { viewer: 'top' })).toMatchObject({ viewers: [{ name: 'Vi' }] });
    await pass();
    expect(viewers.map(({ viewer }) => viewer.seatCode)).toEqual([
      rig.view.code,
      undefined,
      undefined,
    ]);
    const phone = await rig.join(viewers[0].seatToken);
    expect(rig.view.players.at(-1)).toMatchObject({
      id: phone.id,
      name: 'Vi',
      look: 7,
      upNext: true,
    });
    expect([phone.heads[7], phone.forecast.points]).toEqual([9, 3]);
  });

  test('seats viewers at random until none is left, and tells those of one name apart', async () => {
    const { rig, viewers, ask } = await watched(2);
    for (const viewer of viewers) await viewer.must('setViewer', { name: 'Sam' });
    for (const ok of [true, true, false])
      expect(await ask('seatViewer', { viewer: 'random' })).toMatchObject({ ok });
    expect(rig.view.players.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Sam', 'Sam 2']);
  });
});

describe('votes', () => {
  test("the crowd's favourite game counts as a third of the table, until the votes are cleared", async () => {
    const { rig, host, players, viewers, pass } = await watched(50, {
      seats: 6,
      options: { voting: true },
    });
    await players[0].must('vote', { game: 'heist' });
    for (const [index, viewer] of viewers.entries())
      await viewer.must('vote', { game: index < 30 ? 'cowboys' : 'heist' });
    await pass();
    expect(host.crowdTotals.games).toEqual([
      ['cowboys', 30],
      ['heist', 20],
    ]);
    expect([rig.view.game, host.ballot.find(({ game }) => game === 'cowboys').crowdVotes]).toEqual([
      'cowboys',
      2,
    ]);
    for (const player of players.slice(1, 3)) await player.must('vote', { game: 'heist' });
    expect(rig.view.game).toBe('heist');
    await host.must('chooseGame', { game: 'duel' });
    await pass(2_000);
    expect([rig.view.game, host.crowdTotals.games, viewers[0].viewer.vote]).toEqual([
      'duel',
      [],
      null,
    ]);
  });

  test("the crowd's favourite last words get its share, and keep it over a restart", async () => {
    const { rig, host, bob, viewers, pass, winAsAnn } = await watched(5);
    await bob.must('setLastWords', { text: 'Rats' });
    await host.must('start');
    await winAsAnn();
    expect(viewers[0].epitaphs).toMatchObject([{ text: 'Rats' }]);
    for (const viewer of viewers) await viewer.must('voteLastWords', { id: 1 });
    await pass();
    expect(viewers[0].lastWords).toMatchObject({ spoken: [{ votes: 1 }], vote: 1 });
    await rig.restart();
    expect((await host.rejoin()).lastWords.spoken).toMatchObject([{ votes: 1 }]);
  });
});

describe('a crowd', () => {
  test('comes, predicts and reacts without a write or a change at the table, and is shown as totals', async () => {
    const { rig, host, ann, pass } = await watched(0, { tempo: { pace: 'untimed' } });
    await host.must('start');
    await host.must('setVisible', { visible: true });
    const { state } = rig.table;
    const viewers = Array.from({ length: 1_000 }, (_, index) => rig.watch(`viewer ${index}`));
    for (const [index, viewer] of viewers.entries()) {
      await viewer.must('predict', { question: 'wins', seat: Number(index < 600) });
      await viewer.must('react', { reaction: 'cheer' });
    }
    await pass(PHONES_EVERY_MS + UPDATE_EVERY_MS);
    expect(rig.table.state).toBe(state);
    expect(rig.store.viewers.size).toBe(0);
    for (const screen of [host, viewers[999]]) {
      expect(screen.crowdTotals.bets.wins).toEqual([
        [1, 600],
        [0, 400],
      ]);
      expect([screen.reactions, screen.crowd.size, screen.crowd.faces.length]).toEqual([
        [{ cheer: 1_000 }],
        1_000,
        24,
      ]);
    }
    expect([ann.crowd, ann.crowdTotals, ann.reactions]).toEqual([
      { size: 1_000, faces: [] },
      undefined,
      [],
    ]);
    expect(new Set(viewers.map(({ holds }) => holds[0])).size).toBeGreaterThan(100);
  });

  test('is shown in small on a phone that has no big screen', async () => {
    const { ann, viewers, pass } = await watched(10);
    await viewers[0].must('react', { reaction: 'gasp' });
    await pass(PHONES_EVERY_MS + UPDATE_EVERY_MS);
    expect([ann.crowd.size, ann.crowd.faces.length, ann.reactions]).toEqual([10, 6, [{ gasp: 1 }]]);
  });

  test('is sent nothing when a player makes a move', async () => {
    const {
      host,
      ann,
      viewers: [viewer],
      pass,
    } = await watched(1);
    await host.must('start');
    await pass();
    const send = vi.spyOn(viewer, 'send');
    await ann.must('chat', { text: 'Hello' });
    await ann.lock('charge');
    expect(send).not.toHaveBeenCalled();
    await pass();
    expect(viewer.talk).toHaveLength(1);
  });

  test('forgets passers-by before anyone with a name', async () => {
    const {
      rig,
      viewers: [named],
      ask,
      pass,
    } = await watched(1, { limits: { viewers: 2 } });
    await named.must('setViewer', { name: 'Vi' });
    named.drop();
    for (let count = 0; count < 30; count++) rig.watch(`passer ${count}`).drop();
    await pass();
    expect((await ask('findViewers', { search: '' })).viewers).toHaveLength(10);
    expect(named.rejoin().viewer.name).toBe('Vi');
  });
});

describe.each(gameIds)("the crowd's ghost in %s", (game) => {
  test('follows the majority, at most twice a second, and again in later rounds', async () => {
    const plan = { game, settings: undefined, seats: 6, options: { preset: 'party' } };
    const { rig, host, viewers, pass } = await watched(3, plan);
    const { targets, haunted } = games[game].crowd;
    const haunts = () => rig.store.log.filter((line) => JSON.parse(line).type === 'crowd').length;
    async function skipUntil(isThere) {
      for (let steps = 0; steps < 40 && !isThere(rig.match.view); steps++) await host.must('next');
      expect(isThere(rig.match.view)).toBe(true);
    }
    await host.must('start');
    await skipUntil((view) => targets(view).length > 1);
    const [one, other] = targets(rig.match.view);
    for (const [index, viewer] of viewers.entries())
      await viewer.must('haunt', { target: index < 2 ? one : other });
    await pass();
    expect([haunted(rig.match.view), haunts()]).toEqual([one, 1]);
    await viewers[0].must('haunt', { target: other });
    await pass();
    expect(haunts()).toBe(1);
    await pass();
    expect([haunted(rig.match.view), haunts()]).toEqual([other, 2]);

    await skipUntil((view) => !targets(view).includes(other));
    await skipUntil((view) => targets(view).includes(other));
    await pass(500);
    expect(haunted(rig.match.view)).toBe(other);
    await rig.restart();
    expect(haunted(rig.match.view)).toBe(other);
  });
});
