import { describe, expect, it } from 'vitest';
import { playBots, simulate } from '../../bots.ts';
import { presetSettings, range, seedFrom } from '../../engine/index.ts';
import { cowboysBot } from './bot/index.ts';
import { cowboys } from './index.ts';

// The targets of the party preset. The sheriff's edge is greatest at the smallest tables.
describe('with the party preset and normal bots', { tags: ['long'] }, () => {
  const tempo = { pace: 'normal', narrator: 'automatic' };
  const levelsFor = (seats) => Array(seats).fill('normal');

  it.each([
    [2, 1_000],
    [3, 1_000],
  ])(
    'neither a seat nor the first sheriff wins 1.15 of a fair share at %i seats',
    (seats, matches) => {
      const settings = presetSettings(cowboys, 'party', seats);
      const wins = Array(seats).fill(0);
      let sheriffWins = 0;
      for (const number of range(1, matches)) {
        let sheriff: number | undefined;
        const header = { seats, settings, tempo, seed: seedFrom(`fair ${number}`) };
        const { state } = playBots(cowboysBot, levelsFor(seats), header, (match) => {
          sheriff ??= match.state.sheriff;
        });
        const [winner] = cowboys.outcome(state).winners;
        wins[winner]++;
        sheriffWins += Number(winner === sheriff);
      }
      expect(Math.max(sheriffWins, ...wins) / (matches / seats)).toBeLessThan(1.15);
    },
    300_000,
  );

  it.each([2, 5, 8])('a match for %i is decided in minutes, and nobody waits a minute', (seats) => {
    const settings = { ...presetSettings(cowboys, 'party', seats), suddenDeath: false };
    const tally = simulate(cowboysBot, {
      levels: levelsFor(seats),
      settings,
      matches: 30,
      seed: 'party',
    });
    expect(tally.undecided).toBe(0);
    expect(tally.longestWaitMs).toBeLessThan(60_000);
    expect(tally.medianMs).toBeGreaterThan(60_000);
    expect(tally.medianMs).toBeLessThan(480_000);
  });
});
