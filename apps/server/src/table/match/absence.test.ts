import { describe, expect, test } from 'vitest';
import { lobby, playing } from '../../../test/table-rig.ts';

const stay = { action: { type: 'stay' } };
const scores = ({ view }) =>
  view.evening.tally.map(({ name, played, wins }) => [name, played, wins]);

test('of three who joined, the two who are here play', async () => {
  const { rig, host, ann } = await lobby({ seats: 3 });
  await ann.drop();
  await host.must('start');
  expect(rig.match.seats.map(({ name }) => name)).toEqual(['Bob', 'Cy']);
});

test('a sleeping phone is still dealt in if there is a seat for everyone', async () => {
  const { rig, host, ann } = await lobby({ game: 'heist', seats: 4 });
  await ann.drop();
  await host.must('start');
  expect(rig.match.seats).toHaveLength(4);
});

describe('"Done talking"', () => {
  test.each([
    ['is away', (ann) => ann.drop()],
    ['has left', (ann) => ann.must('leave')],
  ])('does not wait for a player who %s', async (_, go) => {
    const { rig, clock, ann, players } = await playing({ game: 'heist', seats: 4 });
    await go(ann);
    for (const player of players.slice(1, 3)) await player.must('act', stay);
    expect(rig.match.view.robbers[0].staying).toBe(false);
    await players[3].must('act', stay);
    await clock.advance(10_000);
    expect(players[3].events).toContainEqual({ type: 'bang' });
  });

  test('waits for a player who is here', async () => {
    const { clock, ann, players } = await playing({ game: 'heist', seats: 4 });
    for (const player of players.slice(1)) await player.must('act', stay);
    await clock.advance(30_000);
    expect(ann.events).not.toContainEqual({ type: 'bang' });
  });
});

describe('someone who leaves just before the end', () => {
  async function lastShot() {
    const party = await playing({ settings: { target: 1 } });
    for (const move of ['charge', 'blast']) {
      await party.clock.advance(4_000);
      await party.ann.lock(move);
      await party.bob.lock('charge');
    }
    expect(party.rig.match.winners).toBeNull();
    return party;
  }

  test.each(['ann', 'bob'])('still has their result in the tally: %s', async (who) => {
    const party = await lastShot();
    const winner = party.ann.id;
    await party[who].must('leave');
    await party.clock.advance(4_000);
    expect(scores(party.rig)).toEqual([
      ['Ann', 1, 1],
      ['Bob', 1, 0],
    ]);
    expect(party.rig.view.evening.matches[0].winners).toEqual([winner]);
  });

  test('and sits again has it under their name', async () => {
    const { rig, clock, ann } = await lastShot();
    await ann.must('leave');
    await ann.must('sit', { name: 'Ann' });
    await clock.advance(4_000);
    expect(rig.view.evening.tally).toMatchObject([{ player: ann.id, wins: 1 }, { name: 'Bob' }]);
  });
});

test("when the server's machine sleeps, the round that was open waits for everyone to be back", async () => {
  const { rig, clock, ann, bob } = await playing();
  await clock.advance(14_000);
  await clock.sleep(40_000);
  expect(rig.match.view).toMatchObject({ round: 1, phase: 'choose' });
  expect(rig.match.clock).toEqual({ pausedAt: 14_000, reason: 'restart' });
  expect([ann.closed, bob.closed]).toEqual([true, true]);

  const back = await ann.rejoin();
  await clock.advance(60_000);
  await bob.rejoin();
  await clock.advance(3_000);
  expect(await back.lock('charge')).toBe('ok');
  expect(rig.match.view).toMatchObject({ round: 1, locked: [true, false] });
});
