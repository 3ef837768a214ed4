import { games, presetSettings } from '@standoff/rules';
import { expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';
import {
  AFTER_FIRST_READER_MS,
  AFTER_VOTE_MS,
  CURTAIN_MS,
  LEAST_VOTE_MS,
  LESSON_MS,
  REJOIN_MS,
  VOTE_MS,
} from './timer.ts';

const fromThePage = { preset: 'party', voting: true };

/** Two players, and duels to one hit. */
async function partyOfTwo() {
  const table = await lobby({ settings: { target: 1 } });
  await table.host.must('startParty', { minutes: 15 });
  return table;
}

/** From the vote to the curtain call. */
async function winDuel({ clock }, winner, loser) {
  for (const each of [winner, loser]) await each.must('vote', { game: 'duel' });
  await clock.advance(LEAST_VOTE_MS);
  for (const each of [winner, loser]) await each.must('ready');
  for (const move of ['charge', 'blast']) {
    await winner.lock(move);
    await loser.lock('charge');
    await clock.advance(4_000);
  }
}

const pointsOf = ({ party }) => party.standings.map(({ player, points }) => [player, points]);

test('a table that asks for nothing is sent nothing of parties, and takes no votes', async () => {
  const { host, ann } = await lobby();
  await host.must('hideCode', { hidden: true });
  await host.must('setSetting', { name: 'target', value: 1 });
  await host.must('start');
  expect(await ann.say('vote', { game: 'heist' })).toBe('votingOff');
  expect([ann.options, ann.ballot, ann.party, ann.lastWords]).toEqual(Array(4).fill(undefined));
  expect(ann.identity.host).toBe(false);
});

test('the party preset follows the head count, under any setting that was changed', async () => {
  const { rig, host } = await lobby({ options: fromThePage });
  expect(rig.view.settings).toEqual(presetSettings(games.duel, 'party', 2));
  expect(host.options.preset).toBe('party');
  await host.must('setSetting', { name: 'overcharge', value: 'optional' });
  await rig.seat('Cy');
  const forThree = presetSettings(games.duel, 'party', 3);
  expect(rig.view.settings).toEqual({ ...forThree, overcharge: 'optional' });
  expect(host.options.preset).toBe('book');

  await host.must('choosePreset', { preset: 'party' });
  await host.must('start');
  await rig.seat('Di');
  expect(rig.view.settings).toEqual(forThree);
  await host.must('endMatch');
  await host.must('choosePreset', { preset: 'book' });
  expect(rig.view.settings).toEqual(presetSettings(games.duel, 'book', 4));
});

test('the ballot says whom each game would bench, and how many it lacks', async () => {
  const fit = ({ ballot }) =>
    Object.fromEntries(ballot.map(({ game, missing, benched }) => [game, benched - missing]));
  const nine = await lobby({ seats: 9, options: fromThePage });
  expect(fit(nine.ann)).toMatchObject({ duel: 0, heist: 0, cowboys: 1, diplomats: 5, jiangju: 1 });
  const two = await lobby({ options: fromThePage });
  expect(fit(two.ann)).toMatchObject({
    duel: 0,
    heist: -1,
    cowboys: 0,
    diplomats: -2,
    jiangju: -1,
  });
});

test('the game with most votes is chosen, a tie changes nothing, and the host can overrule', async () => {
  const { rig, host, players } = await lobby({ seats: 3, options: fromThePage });
  const [ann, bob, cy] = players;
  await ann.must('vote', { game: 'heist' });
  await bob.must('vote', { game: 'duel' });
  expect(rig.view.game).toBe('heist');
  await cy.must('vote', { game: 'duel' });
  expect(rig.view.game).toBe('duel');
  expect(host.ballot[0].voters).toEqual([bob.id, cy.id]);
  expect(await cy.say('vote', { game: 'constructor' })).toBe('badMessage');
  await host.must('chooseGame', { game: 'cowboys' });
  expect(rig.view.game).toBe('cowboys');
  expect(host.ballot.flatMap(({ voters }) => voters)).toEqual([]);
});

test('a vote cast in a match is counted back in the lobby', async () => {
  const { rig, host, ann } = await lobby({ options: fromThePage });
  await host.must('start');
  await ann.must('vote', { game: 'cowboys' });
  expect(rig.view.game).toBe('duel');
  await host.must('endMatch');
  expect(rig.view.game).toBe('cowboys');
});

test('a party plays on to a finale that counts double, and then to the awards', async () => {
  const table = await partyOfTwo();
  const { rig, clock, ann, bob } = table;
  let played = 0;
  for (; !ann.party.isFinale; played++) {
    expect(ann.party).toMatchObject({ stage: 'vote', number: played + 1 });
    await winDuel(table, ann, bob);
    expect(ann.party).toMatchObject({ stage: 'match', number: played + 1, isFinale: false });
    await clock.advance(CURTAIN_MS);
  }
  expect(played).toBeGreaterThanOrEqual(2);
  expect(ann.party.minutesLeft).toBeLessThan(8);
  await winDuel(table, bob, ann);
  await clock.advance(CURTAIN_MS);
  expect(ann.party).toMatchObject({ stage: 'awards', number: played + 1, movesOnAt: null });
  expect(Object.fromEntries(pointsOf(ann))).toEqual({ [ann.id]: 3 * played, [bob.id]: 6 });
  expect(rig.view.evening.closed).toBe(true);
  expect(rig.logged.errors()).toEqual([]);
});

test('a party that nobody touches still ends, and plays each game that fits before any twice', async () => {
  const { rig, clock, host } = await lobby({ seats: 5, options: fromThePage });
  await host.must('startParty', { minutes: 45 });
  for (let minute = 0; minute < 100 && host.party.stage !== 'awards'; minute++) {
    await clock.advance(60_000);
    // Or the table would expire as unused.
    await host.must('lock', { locked: false });
  }
  expect(host.party.stage).toBe('awards');
  const played = rig.view.evening.matches.map(({ game }) => game);
  expect(played.slice(0, 4)).toEqual(['duel', 'heist', 'cowboys', 'jiangju']);
  expect(played).not.toContain('diplomats');
});

test('the vote ends soon after the last ballot, or else at its deadline', async () => {
  const { rig, clock, ann, bob } = await partyOfTwo();
  expect(ann.party.movesOnAt).toBe(clock.now() + VOTE_MS);
  expect(await ann.say('vote', { game: 'heist' })).toBe('doesNotFit');
  await ann.must('vote', { game: 'cowboys' });
  await clock.advance(LEAST_VOTE_MS);
  await bob.must('vote', { game: 'cowboys' });
  await clock.advance(AFTER_VOTE_MS - 1);
  expect(rig.match).toBeNull();
  await clock.advance(1);
  expect([rig.view.game, rig.pause]).toEqual(['cowboys', 'lesson']);
});

test('the host can call a break between matches', async () => {
  const { rig, clock, host } = await partyOfTwo();
  await host.must('pause');
  await clock.advance(10 * VOTE_MS);
  expect(host.party).toMatchObject({ stage: 'vote', isPaused: true, movesOnAt: null });
  await host.must('resume');
  await clock.advance(VOTE_MS);
  expect(rig.match).not.toBeNull();
});

test('one unready phone delays a lesson by 20 s at most', async () => {
  const { rig, clock, ann } = await partyOfTwo();
  await clock.advance(VOTE_MS + 5_000);
  await ann.must('ready');
  await clock.advance(AFTER_FIRST_READER_MS - 1);
  expect(rig.pause).toBe('lesson');
  await clock.advance(1);
  expect(rig.pause).toBeNull();
});

test('a lesson that nobody finishes ends too', async () => {
  const { rig, clock } = await partyOfTwo();
  await clock.advance(VOTE_MS + LESSON_MS);
  expect(rig.pause).toBeNull();
});

test('a late arrival is in the next match, and in the standings', async () => {
  const { rig, clock, host, ann } = await lobby({ options: fromThePage });
  await host.must('startParty', { minutes: 30 });
  await clock.advance(VOTE_MS);
  const cy = await rig.seat('Cy');
  expect(pointsOf(ann)).toContainEqual([cy.id, 0]);
  await host.must('endMatch');
  await clock.advance(VOTE_MS);
  expect(rig.match.seats.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Cy']);
});

test('a party waits while no game fits, or nobody is there', async () => {
  const { rig, clock, host, ann, bob } = await partyOfTwo();
  await bob.must('leave');
  await clock.advance(2 * VOTE_MS);
  expect(host.party).toMatchObject({ stage: 'vote', movesOnAt: null });
  await bob.must('sit', { name: 'Bob' });
  await Promise.all([ann.drop(), bob.drop()]);
  await clock.advance(2 * VOTE_MS);
  expect(rig.match).toBeNull();
  await ann.rejoin();
  await clock.advance(VOTE_MS);
  expect(rig.match).not.toBeNull();
});

test('a party needs a game that fits, and there is one at a time', async () => {
  const { rig, host } = await lobby({ seats: 1 });
  expect(await host.say('startParty', { minutes: 15 })).toBe('tooFewPlayers');
  await rig.seat('Bob');
  expect(await host.say('startParty', { minutes: 16 })).toBe('badMessage');
  await host.must('startParty', { minutes: 15 });
  expect(await host.say('startParty', { minutes: 30 })).toBe('partyRunning');
  await host.must('endParty');
  expect(host.party).toBeNull();
});

test('a party survives a restart at a curtain call, and in a match that a phone never rejoins', async () => {
  const table = await partyOfTwo();
  const { rig, clock } = table;
  await winDuel(table, table.ann, table.bob);
  await rig.restart();
  let [ann, bob] = [await table.ann.rejoin(), await table.bob.rejoin()];
  await clock.advance(CURTAIN_MS);
  expect(ann.party).toMatchObject({ stage: 'vote', number: 2 });
  expect(pointsOf(ann)).toEqual([
    [ann.id, 3],
    [bob.id, 0],
  ]);

  await clock.advance(VOTE_MS + LESSON_MS);
  await rig.restart();
  ann = await ann.rejoin();
  await clock.advance(REJOIN_MS - 1);
  expect(rig.pause).toBe('restart');
  await clock.advance(1);
  expect(rig.pause).toBeNull();
});

test('someone who leaves and sits again under their name keeps their points', async () => {
  const table = await partyOfTwo();
  const { ann, bob } = table;
  await winDuel(table, ann, bob);
  await ann.must('leave');
  await ann.must('sit', { name: 'ann' });
  expect(pointsOf(bob)[0]).toEqual([ann.id, 3]);
});

test('after the finale, the table votes on its last words before the awards', async () => {
  const table = await partyOfTwo();
  const { clock, ann, bob } = table;
  await ann.must('setLastWords', { text: 'Tell my cat' });
  await bob.must('setLastWords', { text: 'Worth it' });
  for (let played = 0; ann.party.stage === 'vote' && played < 20; played++) {
    await (played === 0 ? winDuel(table, bob, ann) : winDuel(table, ann, bob));
    await clock.advance(CURTAIN_MS);
  }
  expect(ann.party.stage).toBe('lastWords');
  const [hers, his] = ann.lastWords.spoken;
  await ann.must('voteLastWords', { id: his.id });
  await bob.must('voteLastWords', { id: hers.id });
  await clock.advance(LEAST_VOTE_MS);
  expect(ann.party.stage).toBe('awards');
});
