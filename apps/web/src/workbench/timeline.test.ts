import { expect, it } from 'vitest';
import { readSetup } from './setup.ts';
import { append, current, forward, playOut, rebuild, seek, startTimeline } from './timeline.ts';

const setup = readSetup('game=duel&players=person,person');
const lock = (actor: number, move: string) =>
  ({ type: 'act', actor, action: { type: 'lock', move }, at: 0 }) as const;
const logOf = ({ positions }) => positions.flatMap(({ entry }) => entry ?? []);
const round = [lock(0, 'charge'), lock(1, 'charge')].reduce(append, startTimeline(setup));

it('stepping back and forward keeps the log', () => {
  expect(forward(seek(round, 1), 'human')).toEqual(round);
});

it('a move made after stepping back replaces what followed', () => {
  expect(logOf(append(seek(round, 0), lock(1, 'guard')))).toEqual([lock(1, 'guard')]);
});

it('a refused move gives its reason, and replaces nothing', () => {
  const tried = append(seek(round, 0), lock(0, 'blast'));
  expect(tried.refusal?.reason).toBe('needsEnergy');
  expect(logOf(tried)).toEqual(logOf(round));
});

it('a bot can take a seat in the middle of a match', () => {
  const locked = append(startTimeline(setup), lock(0, 'charge'));
  const next = forward(rebuild(locked, { ...setup, lineup: [null, 'easy'] }), 'human');
  expect(logOf(next)).toMatchObject([lock(0, 'charge'), { type: 'act', actor: 1 }]);
});

it('playing out stops where a human narrator must call', () => {
  const timeline = playOut(startTimeline(readSetup('game=heist')), 'human');
  expect(current(timeline).match.state.phase.name).toBe('talk');
  expect(forward(timeline, 'human')).toBe(timeline);
  expect(current(forward(timeline, 'automatic')).entry).toMatchObject({ actor: 'narrator' });
});
