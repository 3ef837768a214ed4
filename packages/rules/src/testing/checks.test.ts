import { expect, it } from 'vitest';
import { randomStream, range, refuse, seedFrom, toAll } from '../engine/index.ts';
import { checkChoices, checkSecrecy, checkVersions } from './checks.ts';
import { guess, guessable, revisedGuess } from './guess.ts';
import { begin } from './play.ts';
import { idleEntry, playOut } from './playout.ts';

/** Runs the conformance checks on the test game, with a fault planted in it. */
function check(fault) {
  const game = { ...guess, ...fault };
  const spec = {
    game,
    probes: () => range(0, 4).map((number) => ({ type: 'guess', number })),
    redeal: (state) => ({ ...state, number: (state.number % 3) + 1 }),
  };
  const match = begin(game, { seats: 2 });
  checkChoices(spec, match, 0);
  checkSecrecy(spec, match, 0, idleEntry(match), randomStream(seedFrom('')));
  playOut(game, match.header, idleEntry);
}

it('a sound game passes', () => {
  expect(() => check({})).not.toThrow();
});

it.each([
  ['the public view', { publicView: ({ roundsLeft, number }) => ({ roundsLeft, number }) }],
  ['a private view', { privateView: ({ number }) => ({ number }) }],
  ['the scores', { scores: ({ number }) => [number, 0] }],
  ['a countdown', { deadlines: ({ number }) => [{ kind: 'wait', at: number, timer: null }] }],
  [
    'an event',
    {
      expire: (state, context) => ({
        ...guess.expire(state, context),
        events: toAll({ type: 'closed', number: state.number }),
      }),
    },
  ],
  [
    'a refusal',
    {
      act: (state, seat, action) =>
        guessable.includes(action.number)
          ? guess.act(state, seat, action)
          : refuse(`not${state.number}`),
    },
  ],
])('a secret that leaks through %s is caught', (_, fault) => {
  expect(() => check(fault)).toThrow(/^expected .* to (be|deeply equal) /);
});

it('an action that is accepted but not listed is caught', () => {
  const choices = (...views) => guess.choices(...views).slice(1);
  expect(() => check({ choices })).toThrow('accepted, but not listed');
});

it('a choice that is listed but refused is caught', () => {
  const choices = (...views) => [...guess.choices(...views), { type: 'guess', number: 9 }];
  expect(() => check({ choices })).toThrow('listed, but refused as outOfRange');
});

it('a match that never ends is caught', () => {
  const expire = (state, context) => guess.expire({ ...state, roundsLeft: 2 }, context);
  expect(() => check({ expire })).toThrow('has not ended');
});

it('a reducer that changes its state in place is caught', () => {
  const expire = (state, context) => guess.expire(Object.assign(state, { since: 1 }), context);
  expect(() => check({ expire })).toThrow('read only');
});

it('a version that rose without keeping every earlier one is caught', () => {
  expect(() => checkVersions(revisedGuess)).not.toThrow();
  expect(() => checkVersions({ ...guess, version: 2 })).toThrow('each earlier version');
  expect(() => checkVersions({ ...revisedGuess, version: 3 })).toThrow('each earlier version');
});
