// @module-tag long
import { describe, expect, it } from 'vitest';
import { range, settingCombinations, sum } from '../../../engine/index.ts';
import { duel } from '../index.ts';
import { chanceOfWinning, perfectMix } from './equilibrium.ts';
import { solveMatrix } from './matrix-game.ts';
import { finalValue, fromOtherSide, openingOf, openMoves, positionAfter } from './position.ts';
// Worked out apart from this solver. A line holds one score's values, by my energy and the rival's.
import referenceLines from './reference.jsonl?raw';
import { indexOf, solveDuel } from './solve.ts';

const reference = referenceLines
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it.each([
  [
    'matching pennies',
    [
      [1, 0],
      [0, 1],
    ],
    0.5,
    [0.5, 0.5],
  ],
  [
    'a game with a saddle point',
    [
      [0.4, 0.6],
      [0.2, 0.9],
    ],
    0.4,
    [1, 0],
  ],
  [
    'a lopsided game',
    [
      [3, 0],
      [0, 1],
      [0, 0],
    ],
    0.75,
    [0.25, 0.75, 0],
  ],
])('the simplex method solves %s', (_name, payoffs, value, mix) => {
  expect(solveMatrix(payoffs)).toEqual({
    value: expect.closeTo(value, 9),
    mix: mix.map((chance) => expect.closeTo(chance, 9)),
  });
});

/** The most often that any strategy beats a fixed one: value iteration from below, to its limit. */
function bestResponse(positions, settings, mixOf) {
  const wins = positions.map(() => 0);
  const placeOf = (next) => ({ final: finalValue(next, settings), index: indexOf(next, settings) });
  const worth = ({ final, index }) => final ?? wins[index];
  const options = positions.map((position) => {
    const rivalMix = Object.entries(mixOf(fromOtherSide(position)));
    return openMoves(position.myEnergy, settings).map((mine) =>
      rivalMix.map(([theirs, chance]) => [
        chance,
        placeOf(positionAfter(position, mine, theirs, settings)),
      ]),
    );
  });
  for (let sweep = 0; sweep < 10_000; sweep++) {
    const before = sum(wins);
    for (let index = positions.length - 1; index >= 0; index--) {
      const chances = options[index].map((ways) => sum(ways.map(([p, next]) => p * worth(next))));
      wins[index] = Math.max(...chances);
    }
    if (sum(wins) - before < 1e-9) return worth(placeOf(openingOf(settings)));
  }
  throw new Error('the best response has not settled');
}

const rulesOfOneDuel = settingCombinations(duel).filter(
  ({ suddenDeath, ghosts, temperaments }) => !suddenDeath && !ghosts && !temperaments,
);

describe.each(rulesOfOneDuel)('to $target, with overcharge $overcharge', (settings) => {
  const solved = solveDuel(settings);

  it('the solver and the table of values agree with the reference to 1e-5', () => {
    const expected = reference
      .filter(
        ({ target, overcharge }) =>
          target === settings.target && overcharge === settings.overcharge,
      )
      .flatMap(({ values }) => values.flat());
    expect(solved).toHaveLength(expected.length);
    solved.forEach((position, index) => {
      expect(Math.abs(position.value - expected[index])).toBeLessThan(1e-5);
      expect(Math.abs(chanceOfWinning(position, settings) - expected[index])).toBeLessThan(1e-5);
    });
  });

  it('every mix shares all of its chance among the open moves', () => {
    for (const { myEnergy, mix } of solved) {
      expect(Object.keys(mix)).toEqual(openMoves(myEnergy, settings));
      expect(sum(Object.values(mix))).toBeCloseTo(1, 9);
    }
  });

  it.each([
    ['`perfect`', (position) => perfectMix(position, settings)],
    ["the solver's mixes", (position) => solved[indexOf(position, settings)].mix],
  ])('a best response to %s wins half the time, to 1 in 1,000', (_name, mixOf) => {
    const wins = bestResponse(solved, settings, mixOf);
    expect(wins).toBeLessThanOrEqual(0.501);
    expect(wins).toBeGreaterThan(0.499);
  });
});

it('the table of values is what the solver gives', async () => {
  const lines = [
    '// Written by the solver. To bring it up to date: npx vitest run duel/solver --update',
    '',
    'export const TABLE_TARGET = 5;',
    '',
    "/** In the solver's order: a row for each of my energies, and a column for each of the rival's. */",
    '// biome-ignore format: a table',
    "export const values: Record<'automatic' | 'optional', readonly number[]> = {",
    ...['automatic', 'optional'].flatMap((overcharge) => {
      const solved = solveDuel({ target: 5, overcharge });
      const rows = range(0, solved.length / 6 - 1).map((row) => solved.slice(row * 6, row * 6 + 6));
      const body = rows.map((row) => {
        const [{ myEnergy, myHits, rivalHits }] = row;
        const label = myEnergy === 0 ? ` // hits: ${myHits} to ${rivalHits}` : '';
        return `    ${row.map(({ value }) => `${Number(value.toFixed(6))},`).join(' ')}${label}`;
      });
      return [`  ${overcharge}: [`, ...body, '  ],'];
    }),
    '};',
    '',
  ];
  await expect(lines.join('\n')).toMatchFileSnapshot('./values.generated.ts');
});
