import { heist } from '@standoff/rules/heist';
import { expect, it } from 'vitest';
import { castOf } from '../../ui/cast.ts';
import { next, plays, viewsOf } from '../lesson.ts';
import { gameHints, gameRules } from '../text.ts';
import { prompt } from './parts/prompt.ts';
import { callLabel, cue, headline } from './text.ts';

const cast = castOf(['Ada', 'Ben', 'Cy'].map((name, look) => ({ name, look })));
const bang = plays('narrator', { type: 'bang' });

function viewAfter(inputs, settings = {}) {
  return viewsOf(heist, { seats: 3, settings, deals: [], chapters: [inputs] })[0];
}

it('the narrator is told that a warning ends in the bang', () => {
  expect(callLabel(viewAfter([]), { type: 'warn' })).toBe('Warn: bang in 2–5 s');
});

it('the narrator is offered the first number, unless the cards are still to be chosen', () => {
  expect(callLabel(viewAfter([bang]), null)).toBe('First number');
  const late = viewAfter([bang], { cards: 'hand-late' });
  expect(callLabel(late, null)).toBeNull();
  expect(cue(late, cast)).toBe('Freeze! Now for your cards.');
  const down = viewAfter([bang, next, next], { cards: 'hand-late' });
  expect([headline(down, cast), callLabel(down, null)]).toEqual([
    'All the cards are down.',
    'First number',
  ]);
});

it('only the automatic narrator is said to hurry when all are done talking', () => {
  expect(gameHints('heist', 'automatic').stay).toContain('sooner');
  expect(gameHints('heist', 'human').stay).not.toContain('sooner');
  expect(Object.keys(gameHints('heist', 'human'))).toEqual(
    Object.keys(gameHints('heist', 'automatic')),
  );
});

it.each([
  [2, 'You are down, and sit out the next round.'],
  [1, 'You are down, and get nothing from the last job.'],
])('shot in round 1 of %i, a robber reads “%s”', (rounds, text) => {
  const inputs = [plays(0, { type: 'aim', target: 1 }), bang, next, next, next, next];
  expect(prompt(viewAfter(inputs, { rounds, showdown: true }), 1, cast)).toBe(text);
});

it('the rules explain every variant', () => {
  expect(gameRules('heist').map(({ title }) => title)).toEqual(
    expect.arrayContaining(['With a mastermind', 'With hands', 'With a showdown']),
  );
});

it('a split says who got the odd notes, and why', () => {
  const settings = { oddNotes: true, haul: 'mastermind' };
  const job = plays(0, { type: 'plan', notes: 7 });
  const inputs = [job, plays(0, { type: 'aim', target: 1 }), bang, next, next, next, next];
  expect(headline(viewAfter(inputs, settings), cast)).toBe(
    '$3,000 each. Ada fired first, and grabs the odd $1,000.',
  );
});
