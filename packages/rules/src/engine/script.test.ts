import { expect, it } from 'vitest';
import { guess } from '../testing/guess.ts';
import { differences, InputError, parseScript, playScript } from './index.ts';

const script = (fields) => parseScript({ game: 'guess', seats: 2, steps: [], ...fields });
const play = (fields) => playScript(guess, script(fields)).result;

it.each([
  ['game', { game: 'chess' }],
  ['seats', { seats: 'two' }],
  ['seats', { seats: 9 }],
  ['settings.rounds', { settings: { rounds: 0 } }],
  ['deals.0.number', { deals: [{ number: 'one' }] }],
  ['deals.0', { deals: [{ number: 4 }] }],
  ['steps.0.type', { steps: [{ seat: 0 }] }],
  ['steps.1.ms', { steps: [{ type: 'timeout' }, { type: 'wait', ms: -1 }] }],
  ['expect.over', { expect: { over: 'yes' } }],
])('an error names the field %s, given %j', (field, fields) => {
  expect(() => play(fields)).toThrow(InputError);
  expect(() => play(fields)).toThrow(new RegExp(`^${field}: `));
});

it('refused steps are listed, and so is every step after the end', () => {
  const steps = [
    { seat: 0, type: 'guess', number: 9 },
    { seat: 1, type: 'guess', number: 2 },
    { type: 'wait', ms: 40_000 },
    { type: 'timeout' },
    { type: 'wait', ms: 1 },
  ];
  const result = play({ deals: [{ number: 2 }], steps });
  expect(result).toMatchObject({ over: true, winners: [1], refused: [0, 3, 4] });
});

it('only the fields that a script expects are compared', () => {
  const expecting = script({ expect: { over: true, refused: [] } });
  expect(differences(expecting, play({}))).toEqual(['over: expected true, got false']);
});

it('a misspelt field is named rather than ignored', () => {
  expect(() => parseScript({ game: 'duel', seats: 2, steps: [], setings: {} })).toThrow('setings');
});
