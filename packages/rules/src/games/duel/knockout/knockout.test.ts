import { expect, it } from 'vitest';
import {
  advance,
  allSeats,
  countdownOf,
  range,
  type Seat,
  seatsWhere,
} from '../../../engine/index.ts';
import { simulate } from '../../../engine/simulate.ts';
import { expectEven } from '../../../testing/evenness.ts';
import { act, begin, refusalOf, skipTo, timeout } from '../../../testing/play.ts';
import { duelBot } from '../bot/index.ts';
import { coach, duel, duelIn, seatsOf } from '../index.ts';
import { drawBracket } from './bracket.ts';

const initials = { c: 'charge', g: 'guard', b: 'blast' };
const lock = (initial) => ({ type: 'lock', move: initials[initial] });
const viewOf = (match) => duel.publicView(match.state);

/** Seats in order, so that the first have the byes and neighbours meet. */
function knockout(seats: number, target = 1, ...tosses) {
  const deals = [{ order: allSeats(seats) }, ...tosses.map((toss) => ({ toss }))];
  return begin(duel, { seats, settings: { format: 'knockout', target }, deals });
}

/** Each round has an initial a seat, or a dot for no move. It stops in the last one's reveal. */
function play(from, ...rounds: string[]) {
  return rounds.reduce((before, round) => {
    const locked = [...round].reduce(
      (match, initial, seat) => (initial === '.' ? match : act(match, seat, lock(initial))),
      skipTo(before, 'choose'),
    );
    return skipTo(locked, 'reveal');
  }, from);
}

const times = (count, round) => Array(count).fill(round);
const outSeats = (match): Seat[] =>
  allSeats(match.header.seats).filter((seat) => duel.isOut(viewOf(match), seat));

it.each(range(3, 16))('the bracket for %i seats everyone once, and spreads its byes', (seats) => {
  const ties = drawBracket(allSeats(seats));
  const first = ties.filter(({ stage }) => stage === 0);
  expect(first.flatMap(seatsOf).toSorted((a, b) => a - b)).toEqual(allSeats(seats));
  const byes = seatsWhere(ties, ({ result }) => result !== null);
  expect(byes).toHaveLength(2 * first.length - seats);
  expect(byes.every((place) => seatsOf(first[place]).length === 1)).toBe(true);
  const inTopHalf = byes.filter((place) => place < first.length / 2).length;
  expect(inTopHalf).toBe(Math.ceil(byes.length / 2));
});

it('every seat is as likely to have the bye', () => {
  const byes = range(1, 900).map((seed) => {
    const match = begin(duel, { seats: 3, settings: { format: 'knockout' }, seed: `${seed}` });
    return match.state.ties[0].result.winner;
  });
  expectEven(byes, 3);
});

it('a stacked order must hold each seat once', () => {
  const table = { seats: 3, settings: { format: 'knockout' }, deals: [{ order: [0, 1, 1] }] };
  expect(() => begin(duel, table)).toThrow('deals.0: order must hold each seat once');
});

it('a pair who have locked wait for the other duels, and one bang reveals them all', () => {
  let match = skipTo(knockout(4), 'choose');
  for (const seat of [0, 1, 2]) match = act(match, seat, lock('c'));
  expect(viewOf(match)).toMatchObject({ phase: 'choose', locked: [true, true, true, false] });
  expect(viewOf(match).ties[0].duel.plays).toBeNull();
  const { events } = advance(match, { type: 'act', at: match.now, actor: 3, action: lock('g') });
  expect(events.at(-1).event).toEqual({
    type: 'volley',
    exchanges: [
      { seats: [0, 1], plays: [{ move: 'charge' }, { move: 'charge' }] },
      { seats: [2, 3], plays: [{ move: 'charge' }, { move: 'guard' }] },
    ],
  });
});

it('a finished duel’s players wait, and are not waited for', () => {
  const decided = play(knockout(4), 'cccc', 'bcgg');
  expect(outSeats(decided)).toEqual([]);
  const next = timeout(decided);
  expect(outSeats(next)).toEqual([0, 1]);
  expect(refusalOf(next, 0, lock('c'))).toBe('notDuelling');
  expect(viewOf(act(act(next, 2, lock('g')), 3, lock('g'))).phase).toBe('reveal');
});

it('winners meet afresh, and the score is the stages won through, a bye among them', () => {
  expect(outSeats(knockout(3))).toEqual([0]);
  const pairing = timeout(play(knockout(3), '.cc', '.cb'));
  expect(viewOf(pairing)).toMatchObject({ phase: 'pairing', stage: 1, round: 1 });
  expect(outSeats(pairing)).toEqual([1]);
  expect(refusalOf(timeout(pairing), 2, lock('b'))).toBe('needsEnergy');

  const { state } = timeout(play(pairing, 'c.c', 'c.b'));
  expect(duel.outcome(state)).toEqual({ winners: [2] });
  expect(duel.scores(state)).toEqual([1, 0, 2]);
});

it.each([
  ['hits', knockout(3, 3), ['.cc', '.bc', ...times(28, '.gc')], 1],
  ['energy', knockout(3), ['.gc', ...times(9, '.gg')], 2],
  ['toss', knockout(3, 1, 0), times(10, '.gg'), 1],
  ['toss', knockout(3, 3, 1), times(20, '...'), 2],
])('a duel that is stopped or drawn goes by %s', (by, match, rounds, winner) => {
  const before = play(match, ...rounds.slice(0, -1));
  expect(viewOf(before).ties[1].result).toBeNull();
  expect(viewOf(play(before, rounds.at(-1))).ties[1].result).toEqual({ winner, by });
});

it('the final has no limit of rounds', () => {
  const final = play(knockout(3), '.cc', '.cb', ...times(15, 'c.c'));
  expect(viewOf(timeout(final))).toMatchObject({ phase: 'choose', round: 16 });
});

it('a knock-out stays on show for longer than a plain round', () => {
  const shownFor = (match) => countdownOf(match).endsAt - match.now;
  const plain = play(knockout(4), 'cccc');
  expect(shownFor(play(plain, 'bcgg'))).toBeGreaterThan(shownFor(plain));
});

it('the coach can review every duel, once the whole knockout is over', () => {
  const final = play(knockout(3), '.cc', '.cb', 'c.c', 'c.b');
  expect(viewOf(final).ties[1].duel.history).toEqual([]);
  const view = viewOf(timeout(final));
  expect(coach(duelIn(view, view.ties[1]), 0).chances).toEqual([0.5, 0.5, 0]);
});

it('deeds name the seats of the table, and not the sides of a duel', () => {
  const exchanges = [
    { seats: [5, 2], plays: [{ move: 'charge' }, { move: 'blast', hit: true }] },
    { seats: [0, 7], plays: [{ move: 'blast' }, { move: 'guard' }] },
  ];
  const deeds = duel
    .deeds({ type: 'volley', exchanges })
    .map(({ kind, seat }) => `${kind} ${seat}`);
  expect(deeds).toEqual(['targeted 5', 'hit 2', 'fell 5', 'targeted 7', 'dodged 7']);
});

it('a `hard` bot follows its own duel, and wins most knockouts against four `random` ones', () => {
  const levels = ['random', 'random', 'random', 'hard', 'random'];
  const settings = { format: 'knockout' };
  const { wins } = simulate(duelBot, { levels, settings, matches: 30, seed: 'knockout' });
  expect(wins[3]).toBeGreaterThan(15);
});
