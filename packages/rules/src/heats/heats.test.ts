import { describe, expect, it } from 'vitest';
import {
  advance,
  allSeats,
  countdownOf,
  presetSettings,
  randomStream,
  range,
  replayFrames,
  seedFrom,
  startMatch,
} from '../engine/index.ts';
import { games } from '../games/index.ts';
import { expectEven } from '../testing/evenness.ts';
import { guess } from '../testing/guess.ts';
import { act, refusalOf, timeout } from '../testing/play.ts';
import { playOut, randomEntry } from '../testing/playout.ts';
import { heatFrames, heatMatch, inHeats, planHeats } from './index.ts';

const tempo = { pace: 'normal', narrator: 'automatic' };

function open(game, players, { preset = 'book', settings = {}, seed = '', ...rest } = {}) {
  const heats = { players, preset };
  const rules = inHeats(game, heats);
  const seats = rules.seats(game.settings.parse(settings)).min;
  return startMatch(rules, { seats, settings, heats, tempo, seed: seedFrom(seed), ...rest }).match;
}

/** Seats are dealt round in order, and in every heat the number to guess is 1. */
function guessing(players, options) {
  const numbers = range(1, Math.max(2, Math.ceil(players / 3))).map(() => ({ number: 1 }));
  const deals = [{ lot: allSeats(players) }, ...numbers];
  return open(guess, players, { settings: { rounds: 1 }, deals, ...options });
}

const viewOf = ({ game, state }) => game.publicView(state);
const lineups = (match) => viewOf(match).heats.map(({ seats }) => seats);
const guessRight = (match, ...seats) =>
  seats.reduce((each, seat) => act(each, seat, { type: 'guess', number: 1 }), match);
const through = (match) =>
  viewOf(timeout(match))
    .phase.lineups.flat()
    .toSorted((a, b) => a - b);

it.each([
  ['diplomats', 9, 12, [3, 1]],
  ['diplomats', 25, 28, [7, 2, 1]],
  ['diplomats', 64, 64, [16, 4, 1]],
  ['heist', 14, 14, [2, 1]],
  ['heist', 64, 64, [5, 1]],
  ['cowboys', 64, 64, [8, 1]],
  ['jiangju', 9, 10, [2, 1]],
])('a party of %s for %i has %i seats, in rounds of %j heats', (id, players, seats, rounds) => {
  const settings = presetSettings(games[id], 'party', players);
  const plan = planHeats(games[id], settings, { players, preset: 'party' });
  expect(plan).toMatchObject({ seats, rounds });
});

it('the bots that make up short heats go to different heats', () => {
  const bots = lineups(open(games.diplomats, 9)).map((seats) => seats.filter((seat) => seat >= 9));
  expect(bots).toEqual([[9], [10], [11]]);
});

it('a player is as likely to be drawn in one heat as in another', () => {
  const drawn = range(1, 600).map((seed) =>
    lineups(open(guess, 9, { seed: `${seed}` })).findIndex((seats) => seats.includes(0)),
  );
  expectEven(drawn, 3);
});

describe('who goes on', () => {
  it('is the winner of each heat', () => {
    const match = guessing(9);
    expect(lineups(match)).toEqual([
      [0, 3, 6],
      [1, 4, 7],
      [2, 5, 8],
    ]);
    expect(through(guessRight(match, 6, 4, 2))).toEqual([2, 4, 6]);
  });

  it('is everyone who shares a win, while there are seats', () => {
    expect(through(guessRight(guessing(6), 2, 4, 5))).toEqual([2, 4, 5]);
  });

  it('is one from every heat before two from any', () => {
    expect(through(guessRight(guessing(9), 0, 3, 6, 4))).toEqual([0, 2, 4]);
  });

  it('is never a bot, though it wins its heat', () => {
    const match = guessRight(guessing(3), 3, 2);
    expect(lineups(match)).toEqual([
      [0, 2],
      [1, 3],
    ]);
    expect(through(match)).toEqual([1, 2]);
  });
});

it('the final decides the match, and a score is how far a seat got', () => {
  const final = timeout(timeout(guessRight(guessing(6), 2, 5)));
  const { number } = final.state.heats[2].state;
  const { game, state } = timeout(act(final, 5, { type: 'guess', number }));
  expect(game.outcome(state)).toEqual({ winners: [5] });
  expect(game.scores(state)).toEqual([1, 1, 2, 1, 1, 3]);
  expect(refusalOf(final, 0, { type: 'guess', number })).toBe('notNow');
});

describe('heats keep their own time', () => {
  const lock = (move) => ({ type: 'lock', move });
  const duels = (preset) => {
    const game = { ...games.duel, party: undefined };
    return open(game, 4, { preset, settings: { target: 1 }, deals: [{ lot: [0, 1, 2, 3] }] });
  };
  const wait = (match, ms) => advance(match, { type: 'expire', at: match.now + ms }).match;
  const round = (match, first, second) =>
    wait(act(act(match, 0, lock(first)), 2, lock(second)), 4_000);

  it('so one plays on while another is still choosing, in the same turn as before', () => {
    const { game, state } = round(duels('book'), 'charge', 'charge');
    expect(game.publicView(state).heats.map(({ view }) => view.round)).toEqual([2, 1]);
    expect([0, 1, 'narrator'].map((actor) => game.turnFor(state, actor))).toEqual([2, 0, 0]);
  });

  it.each([
    ['book', 15_000],
    ['party', 9_000],
  ])('by the %s, a round takes %i ms once another heat is waiting', (preset, ms) => {
    const waiting = round(round(duels(preset), 'charge', 'charge'), 'blast', 'charge');
    expect(viewOf(waiting).heats.map(({ winners }) => winners)).toEqual([[0], null]);
    expect(countdownOf(heatMatch(waiting, 1)).endsAt).toBe(15_000);
    const next = heatMatch(timeout(timeout(waiting)), 1);
    expect(countdownOf(next).endsAt - next.state.since).toBe(ms);
  });
});

it('a person narrates only the final', () => {
  let match = open(games.heist, 14, { tempo: { pace: 'normal', narrator: 'human' } });
  expect(heatMatch(match, 0).tempo.narrator).toBe('automatic');
  expect(refusalOf(match, 'narrator', { type: 'warn' })).toBe('notNow');
  for (let calls = 0; calls < 500 && match.state.heats.length < 3; calls++) match = timeout(match);
  expect(heatMatch(match, 2).tempo.narrator).toBe('human');
  expect(refusalOf(match, 'narrator', { type: 'warn' })).toBeNull();
});

it('a heat can be cut out of a replay, with its own talk and its own ending', () => {
  const { game, header } = open(games.cowboys, 9);
  const random = randomStream(seedFrom('frames'));
  const { log, positions } = playOut(game, header, (match) => randomEntry(match, random));
  const { heats } = viewOf(positions.at(-1).match);
  const [speaker, to] = heats[1].seats;
  const said = { type: 'say', at: 0, seat: speaker, words: { line: 'truceTo', to } };
  const { frames } = replayFrames(game, header, [said, ...log]);

  const cuts = heats.map((_, index) => heatFrames(frames, index));
  expect(cuts.map((own) => own.flatMap(({ remarks }) => remarks))).toEqual([
    [],
    [{ ...said, seat: 0, words: { line: 'truceTo', to: 1 } }],
    [],
  ]);
  expect(cuts.map((own) => viewOf(own.at(-1).match))).toEqual(heats.map(({ view }) => view));
});
