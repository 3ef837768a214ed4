import { expect, it } from 'vitest';
import { parseScript, playScript } from '../../engine/index.ts';
import { namedCases } from '../../testing/cases.ts';
import cases from './cases.jsonl?raw';
import { duel } from './index.ts';

namedCases(duel, cases);

function viewAfter(steps) {
  const { match } = playScript(duel, parseScript({ game: 'duel', seats: 2, steps }));
  return duel.publicView(match.state);
}

it('a wait runs on through one deadline after another', () => {
  expect(viewAfter([{ type: 'wait', ms: 44_999 }]).round).toBe(3);
  expect(viewAfter([{ type: 'wait', ms: 45_000 }]).round).toBe(4);
});

it('the reveal tells a chosen guard from a late one', () => {
  const { plays } = viewAfter([{ seat: 0, type: 'lock', move: 'guard' }, { type: 'timeout' }]);
  expect(plays).toEqual([{ move: 'guard' }, { move: 'guard', late: true }]);
});
