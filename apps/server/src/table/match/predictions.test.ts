import { expect, test } from 'vitest';
import { playing } from '../../../test/table-rig.ts';

/** A duel to three hits between Ann and Bob. Cy waits for a turn, and a fan has no name. */
async function watchedDuel() {
  const party = await playing({ settings: { target: 3 }, seats: 3 });
  const { rig, clock, ann, bob, players } = party;
  async function annHits() {
    for (const move of ['charge', 'blast']) {
      await ann.lock(move);
      await bob.lock('charge');
      await clock.advance(4_000);
    }
  }
  return { ...party, cy: players[2], fan: await rig.join('fan'), annHits };
}

test('a fall is worth one point and the winner two, which go in the tally apart from wins', async () => {
  const { rig, cy, fan, annHits } = await watchedDuel();
  await cy.must('predict', { question: 'falls', seat: 1 });
  await cy.must('predict', { question: 'wins', seat: 0 });
  await fan.must('predict', { question: 'falls', seat: 0 });
  await annHits();
  expect(cy.forecast).toEqual({
    picks: { wins: 0 },
    points: 1,
    last: { question: 'falls', seat: 1, right: true },
  });
  expect(fan.forecast).toMatchObject({ points: 0, last: { right: false } });
  expect(rig.match.seers).toEqual({ players: [cy.id], others: 0 });

  await fan.must('predict', { question: 'wins', seat: 0 });
  await annHits();
  await annHits();
  expect([cy.forecast.points, fan.forecast.points]).toEqual([3, 2]);
  expect(rig.match.seers).toEqual({ players: [cy.id], others: 1 });
  expect(rig.view.evening.tally[2]).toMatchObject({ name: 'Cy', played: 0, wins: 0, foresight: 3 });
  expect(rig.view.evening.tally[0].deeds).toEqual({ hit: 3 });
});

test('a prediction stands, and cannot be made by a player or while a result is on show', async () => {
  const { ann, bob, cy } = await watchedDuel();
  expect(await ann.say('predict', { question: 'wins', seat: 0 })).toBe('stillPlaying');
  expect(await cy.say('predict', { question: 'wins', seat: 2 })).toBe('badMessage');
  await cy.must('predict', { question: 'wins', seat: 0 });
  expect(await cy.say('predict', { question: 'wins', seat: 1 })).toBe('alreadyPredicted');
  await ann.lock('charge');
  await bob.lock('charge');
  expect(await cy.say('predict', { question: 'falls', seat: 1 })).toBe('predictionsClosed');
});

test('predictions and points outlast a restart', async () => {
  const { rig, fan, annHits } = await watchedDuel();
  await fan.must('predict', { question: 'falls', seat: 1 });
  await fan.must('predict', { question: 'wins', seat: 1 });
  await annHits();
  await rig.restart();
  expect((await fan.rejoin()).forecast).toMatchObject({ picks: { wins: 1 }, points: 1 });
});

test("a watcher's points follow them when they take a name, in a match and after it", async () => {
  const { rig, fan, annHits } = await watchedDuel();
  const other = await rig.join('other');
  for (const each of [fan, other]) await each.must('predict', { question: 'falls', seat: 1 });
  await fan.must('predict', { question: 'wins', seat: 0 });
  await annHits();
  await fan.must('sit', { name: 'Fay' });
  expect(fan.forecast).toMatchObject({ points: 1, picks: { wins: 0 } });
  await annHits();
  await annHits();
  expect(rig.match.seers.players).toEqual([fan.id]);
  await other.must('sit', { name: 'Oz' });
  expect([fan.forecast.points, other.forecast.points]).toEqual([3, 1]);
  expect(rig.view.evening.tally.slice(2)).toMatchObject([
    { name: 'Fay', foresight: 3 },
    { name: 'Oz', foresight: 1 },
  ]);
});
