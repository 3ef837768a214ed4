import { expect, it } from 'vitest';
import { guess } from '../testing/guess.ts';
import { begin, refusalOf, timeout, wait } from '../testing/play.ts';
import { advance, countdownOf, replay } from './index.ts';

const start = begin(guess, { seats: 2 });
const one = { type: 'guess', number: 1 };
const endsAt = (match) => countdownOf(match).endsAt;
const addTime = (match, ms) => advance(match, { type: 'addTime', at: match.now, ms });
const setPace = (match, pace) =>
  advance(match, { type: 'tempo', at: match.now, tempo: { ...match.tempo, pace } }).match;

it('an overdue deadline falls at its own time, before a later action', () => {
  const { match, events } = advance(start, { type: 'act', at: 25_000, actor: 0, action: one });
  expect(events.map(({ event }) => event.type)).toEqual(['closed', 'guessed']);
  expect([match.state.since, match.now]).toEqual([20_000, 25_000]);
});

it('an action that comes after the last deadline is refused', () => {
  const late = { type: 'act', at: 40_000, actor: 0, action: one };
  expect(advance(start, late)).toEqual({ refused: 'matchOver' });
});

it('a malformed action, or one from a seat that is not at the table, is refused', () => {
  expect(refusalOf(start, 0, { type: 'guess', number: 'one' })).toBe('badAction');
  for (const seat of [-1, 0.5, 2]) expect(refusalOf(start, seat, one)).toBe('badAction');
});

it('added time adds up, and lasts for one turn', () => {
  const longer = addTime(addTime(start, 5_000).match, 5_000).match;
  expect(endsAt(longer)).toBe(30_000);
  expect(endsAt(timeout(longer))).toBe(20_000);
});

it('time cannot be added to a wait that has no end', () => {
  expect(addTime(setPace(start, 'untimed'), 5_000)).toEqual({ refused: 'notNow' });
});

it('a change of pace stretches the wait that is open', () => {
  const ends = ['quick', 'relaxed', 'untimed'].map((pace) => endsAt(setPace(start, pace)));
  expect(ends).toEqual([12_000, 40_000, null]);
});

it('a quicker pace leaves players ten seconds, however late it makes them', () => {
  expect(endsAt(setPace(wait(start, 15_000), 'quick'))).toBe(25_000);
});

it('a replay names the first entry that does not fit', () => {
  const log = [0, 'narrator'].map((actor) => ({ type: 'act', at: 0, actor, action: one }));
  expect(() => replay(guess, start.header, log)).toThrow('log.1: refused (playersOnly)');
});
