import { expect, it } from 'vitest';
import { parseScript, playScript, range, seedFrom } from '../../../engine/index.ts';
import { playBots } from '../../../engine/simulate.ts';
import { duelBot } from '../bot/index.ts';
import { coach, duel } from '../index.ts';

const initials = { c: 'charge', g: 'guard', b: 'blast', o: 'overcharge' };

/** Each seat's moves by their initials. A dot is a move that was never locked. */
function viewAfter(first, second, settings = {}) {
  const steps = [...first].flatMap((initial, round) => [
    { seat: 1, type: 'lock', move: initials[second[round]] },
    initial === '.' ? { type: 'timeout' } : { seat: 0, type: 'lock', move: initials[initial] },
  ]);
  const { match, result } = playScript(
    duel,
    parseScript({ game: 'duel', seats: 2, settings, steps }),
  );
  expect(result.refused).toEqual([]);
  return duel.publicView(match.state);
}

it('the history is shown only once the duel is over', () => {
  expect(viewAfter('c', 'c', { target: 1 }).history).toEqual([]);
  expect(viewAfter('cb', 'cc', { target: 1 }).history).toHaveLength(2);
});

it('the chances run from one half to the result, and the two sides add up to one', () => {
  const view = viewAfter('cgb', 'cbc', { target: 1 });
  expect(coach(view, 0).chances).toEqual([0.5, 0.5, 0.762198, 1]);
  expect(coach(view, 1).chances).toEqual([0.5, 0.5, 0.237802, 0]);
});

it('a draw ends on one half', () => {
  expect(coach(viewAfter('g'.repeat(20), 'g'.repeat(20)), 0).chances.at(-1)).toBe(0.5);
});

it('a sound choice that lost is not blamed', () => {
  expect(coach(viewAfter('cb', 'cc', { target: 1 }), 1)).toMatchObject({
    costliest: null,
    habit: null,
  });
});

it('the costliest choice comes with the better move, and says if time ran out', () => {
  expect(coach(viewAfter('.c', 'cb', { target: 1 }), 0).costliest).toEqual({
    round: 1,
    position: { myEnergy: 0, rivalEnergy: 0, myHits: 0, rivalHits: 0 },
    move: 'guard',
    late: true,
    better: 'charge',
    cost: expect.closeTo(0.5 - 0.237802, 5),
  });
});

it.each([
  ['automatic', 'b', 'blast'],
  ['optional', 'o', 'overcharge'],
])('with overcharge %s, the better move is one that can be locked', (overcharge, last, better) => {
  const view = viewAfter(`cccg${last}`, 'gggcg', { target: 1, overcharge });
  expect(coach(view, 0).costliest).toMatchObject({ round: 4, move: 'guard', better });
  expect(coach(view, 0).chances.at(-1)).toBe(1);
});

it('a player who always blasts with their first energy is told so', () => {
  const view = viewAfter('cbcbcbcbc', 'cgcgcgcgb', { target: 1 });
  expect(coach(view, 0).habit).toEqual({
    cue: { type: 'withEnergy', energy: 1 },
    move: 'blast',
    times: 4,
    outOf: 4,
  });
});

it('perfect play never has a costly choice, and seldom seems to have a habit', () => {
  const tempo = { pace: 'normal', narrator: 'automatic' };
  const reviews = range(1, 200).map((seed) => {
    const header = { seats: 2, settings: {}, tempo, seed: seedFrom(`${seed}`) };
    return coach(duel.publicView(playBots(duelBot, ['perfect', 'perfect'], header).state), 0);
  });
  expect(reviews.filter(({ costliest }) => costliest)).toEqual([]);
  expect(reviews.filter(({ habit }) => habit).length).toBeLessThan(20);
});
