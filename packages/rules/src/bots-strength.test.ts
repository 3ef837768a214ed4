// @module-tag long
// These are the targets of docs/bots.md on fewer matches. That page has the commands at full size.
import { expect, it } from 'vitest';
import { bots, playBots, simulate } from './bots.ts';
import { costs } from './games/duel/solver/equilibrium.ts';
import { lockedMove, openingOf, positionAfter } from './games/duel/solver/position.ts';
import { allSeats, range, seedFrom, sum } from './index.ts';

function winRate(id, levels, seat, matches) {
  const { wins } = simulate(bots[id], { levels, settings: {}, matches, seed: 'strength' });
  return wins[seat] / matches;
}

it('in the Duel, `hard` beats `rhythm` at least 85 times in 100', () => {
  expect(winRate('duel', ['hard', 'rhythm'], 0, 200)).toBeGreaterThanOrEqual(0.85);
});

it('in the Duel, each level beats `random` more often than the last, and `hard` 85 times in 100', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) =>
    winRate('duel', ['random', level], 1, 300),
  );
  expect(easy).toBeGreaterThan(0.5);
  expect(normal).toBeGreaterThan(easy);
  expect(hard).toBeGreaterThan(normal);
  expect(hard).toBeGreaterThanOrEqual(0.85);
});

// Against `perfect`, a strategy wins half its duels less what its moves cost. Adding up the costs
// needs far fewer duels than counting wins.
it('in the Duel, `hard` gives `perfect` too little to fall below 48 wins in 100', () => {
  const settings = bots.duel.game.settings.parse({});
  const tempo = { pace: 'normal', narrator: 'automatic' };
  const costOf = (level, seed) => {
    const header = { seats: 2, settings, tempo, seed: seedFrom(`${seed}`) };
    let position = openingOf(settings);
    let cost = 0;
    for (const round of playBots(bots.duel, [level, 'perfect'], header).state.history) {
      const [mine, theirs] = round.map(({ move }) => lockedMove(move, settings));
      cost += costs(position, settings)[mine];
      position = positionAfter(position, mine, theirs, settings);
    }
    return cost;
  };
  const meanCost = (level) => sum(range(1, 100).map((seed) => costOf(level, seed))) / 100;
  expect(meanCost('hard')).toBeLessThan(0.002);
  expect(meanCost('easy')).toBeGreaterThan(0.02);
});

it.for([
  { id: 'heist', seats: 5, times: 1.5, matches: 150 },
  { id: 'cowboys', seats: 5, times: 1.5, matches: 300 },
  { id: 'diplomats', seats: 4, times: 1.1, matches: 200 },
  { id: 'jiangju', seats: 4, times: 1.1, matches: 1_000 },
  { id: 'jiangju', seats: 6, times: 1.1, matches: 200 },
])(
  'in $id for $seats, `hard` wins at least $times times as often as `random` in its seat',
  ({ id, seats, times, matches }) => {
    const randoms = allSeats(seats).map(() => 'random');
    const baseline = winRate(id, randoms, 2, matches);
    expect(baseline).toBeGreaterThan(0.1);
    expect(winRate(id, randoms.with(2, 'hard'), 2, matches)).toBeGreaterThanOrEqual(
      times * baseline,
    );
  },
);
