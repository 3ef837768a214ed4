import { commitmentOf, mixSeed, readSavedMatch } from '@standoff/rules';
import { describe, expect, test } from 'vitest';
import { finished, lobby } from '../../../test/table-rig.ts';
import { RETRY_MS } from '../commands/decide.ts';

const quickDuel = { settings: { target: 1 } };

/** Plays a duel that its first seat wins, and gives the names of the two. */
async function duel({ rig, clock, host }, guests) {
  await host.must('start');
  const [winner, loser] = rig.match.seats.map(({ player }) =>
    guests.find(({ id }) => id === player),
  );
  for (const move of ['charge', 'blast']) {
    await winner.lock(move);
    await loser.lock('charge');
    await clock.advance(4_000);
  }
  return rig.match.seats.map(({ name }) => name).join(' ');
}

const scores = ({ view }) =>
  view.evening.tally.map(({ name, played, wins }) => [name, played, wins]);

describe('the rotation', () => {
  test('seats those who have waited longest, and a latecomer before those who just played', async () => {
    const party = await lobby({ ...quickDuel, seats: 4 });
    const guests = [...party.players];
    expect(await duel(party, guests)).toBe('Ann Bob');
    guests.push(await party.rig.seat('Late'));
    expect(party.rig.view.players.map(({ upNext }) => upNext)).toEqual([
      false,
      false,
      true,
      true,
      false,
    ]);
    expect(await duel(party, guests)).toBe('Cy Di');
    expect(await duel(party, guests)).toBe('Ann Late');
    expect(await duel(party, guests)).toBe('Bob Cy');
  });

  test('seats people before bots', async () => {
    const { rig, host } = await lobby({ seats: 1 });
    await host.must('addBot', { name: 'Cog', level: 'easy' });
    await rig.seat('Late');
    await host.must('start');
    expect(rig.match.seats.map(({ name }) => name)).toEqual(['Ann', 'Late']);
  });
});

describe('the tally', () => {
  test('counts a finished match once, through restarts, and an abandoned one never', async () => {
    const { rig, host, ann } = await finished();
    await rig.restart();
    const again = await host.rejoin();
    await again.must('start');
    await again.must('endMatch');
    expect(scores(rig)).toEqual([
      ['Ann', 1, 1],
      ['Bob', 1, 0],
    ]);
    expect(rig.view.evening.matches).toMatchObject([
      { number: 1, game: 'duel', winners: [ann.id] },
    ]);
  });

  test('counts a match that ended just as the store failed', async () => {
    const party = await lobby(quickDuel);
    const { rig, clock, host } = party;
    const saveReplay = rig.store.saveReplay;
    rig.store.saveReplay = () => Promise.reject(new Error('disk is full'));
    await duel(party, party.players);
    expect(await host.say('start')).toBe('storageFailed');
    expect(scores(rig)).toEqual([]);
    rig.store.saveReplay = saveReplay;
    await clock.advance(RETRY_MS);
    expect(scores(rig)).toEqual([
      ['Ann', 1, 1],
      ['Bob', 1, 0],
    ]);
    expect(rig.store.replays.size).toBe(1);
  });

  test("keeps a leaver's row, and gives it back with their name", async () => {
    const { rig, ann } = await finished();
    await ann.must('leave');
    expect(scores(rig)).toContainEqual(['Ann', 1, 1]);
    const back = await rig.seat('ann');
    await back.must('rename', { name: 'Annie' });
    expect(rig.view.evening.tally[0]).toMatchObject({ player: back.id, name: 'Annie', wins: 1 });
    expect(rig.view.evening.matches[0].winners).toEqual([back.id]);
  });

  test("has one row a name, when a player with a row takes a leaver's name", async () => {
    const { rig, ann, bob } = await finished();
    await ann.must('leave');
    await bob.must('rename', { name: 'Ann' });
    expect(scores(rig)).toEqual([['Ann', 2, 1]]);
  });

  test('stays through the awards, and is wiped for a new evening', async () => {
    const { rig, host } = await finished();
    await host.must('closeEvening', { closed: true });
    expect([rig.match, rig.view.evening.closed, scores(rig).length]).toEqual([null, true, 2]);
    await host.must('newEvening');
    expect(rig.view.evening).toEqual({ closed: false, tally: [], matches: [] });
  });
});

describe('the deal', () => {
  test("comes from a seed whose hash was shown first, and from each player's randomness", async () => {
    const party = await lobby(quickDuel);
    const { rig, ann } = party;
    const { commitment } = rig.view;
    const randomness = 'ab'.repeat(16);
    await ann.must('contribute', { commitment, randomness });
    expect(await ann.say('contribute', { commitment, randomness: 'cd'.repeat(16) })).toBe('stale');
    await duel(party, party.players);

    expect(rig.view.commitment).not.toBe(commitment);
    expect(await ann.say('contribute', { commitment, randomness })).toBe('stale');
    const { header, proof } = JSON.parse(rig.store.record).match;
    expect(commitmentOf(proof.serverSeed)).toBe(commitment);
    expect(header.seed).toBe(mixSeed(proof.serverSeed, [randomness, null]));
    expect(rig.store.replays.get(rig.view.evening.matches[0].replay)).toContain(proof.serverSeed);
  });

  test('and its replay stay hidden until the match is over', async () => {
    const { rig, host } = await lobby();
    await host.must('start');
    const { match, nextDeal } = JSON.parse(rig.store.record);
    const shown = JSON.stringify([rig.view, host.identity]);
    for (const secret of [
      match.replay,
      match.header.seed,
      match.proof.serverSeed,
      nextDeal.serverSeed,
    ]) {
      expect(shown).not.toContain(secret);
    }
    expect(rig.store.replays.size).toBe(0);
  });
});

describe('with approval on, a newcomer', () => {
  async function knock() {
    const party = await lobby();
    await party.host.must('setApproval', { required: true });
    const guest = await party.rig.seat('Stranger');
    return { ...party, guest, applicant: party.host.identity.applicants[0].id };
  }

  test('is shown only to the host, until let in', async () => {
    const { rig, host, ann, guest, applicant } = await knock();
    expect(guest.identity).toEqual({ player: null, host: false, notice: 'joinPending' });
    expect(JSON.stringify([rig.view, ann.identity])).not.toContain('Stranger');
    await host.must('answerJoin', { applicant, approve: true });
    expect(rig.view.players.at(-1)).toMatchObject({ id: guest.id, name: 'Stranger' });
    expect(host.identity.applicants).toBeUndefined();
  });

  test('is told of a refusal', async () => {
    const { rig, host, guest, applicant } = await knock();
    await host.must('answerJoin', { applicant, approve: false });
    expect([guest.identity.notice, rig.view.players.length]).toEqual(['joinDenied', 2]);
  });

  test('comes in when approval is turned off', async () => {
    const { host, guest } = await knock();
    await host.must('setApproval', { required: false });
    expect(guest.id).not.toBeNull();
  });
});

test('a saved match has its table’s theme, unless that is the classic one', async () => {
  const { rig, clock, host, ann, bob } = await finished();
  await host.must('setTheme', { theme: 'water' });
  await host.must('start');
  for (const move of ['charge', 'blast']) {
    await ann.lock(move);
    await bob.lock('charge');
    await clock.advance(4_000);
  }
  const themes = [...rig.store.replays.values()].map((text) => readSavedMatch(text).theme);
  expect(themes).toEqual([undefined, 'water']);
});
