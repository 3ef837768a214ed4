import { expect, it } from 'vitest';
import { thinkingDelay } from '../engine/bot.ts';
import { allSeats, partySettings, range, seedFrom } from '../engine/index.ts';
import { BotMatch } from '../testing/bot-match.ts';
import { guess } from '../testing/guess.ts';
import { withTiebreakBot } from './bot.ts';
import { claimedHat, withSuddenDeath } from './index.ts';

const game = withSuddenDeath({
  ...guess,
  settings: guess.settings.extend(partySettings),
  seats: () => ({ min: 2, max: 16 }),
});

function known(...seen) {
  expect(JSON.stringify(seen)).not.toMatch(/tiebreak|prize/);
  return null;
}

/** It never guesses, so all tie. It fails the test if it is shown anything of the tiebreak. */
const bot = withTiebreakBot(
  {
    levels: ['normal'],
    firstMemory: () => null,
    remember: known,
    decide: known,
    delay: ({ pace }) => thinkingDelay(pace, 1, 1),
    talker: { chattiness: 0, occasion: (view) => `${known(view)}`, isTrue: known, speak: known },
  },
  game,
);

function play(seats, seed, temperaments = false) {
  const lineup = allSeats(seats).map(() => 'normal');
  const settings = { rounds: 1, suddenDeath: true, temperaments };
  const table = new BotMatch(bot, lineup, { settings, seed: seedFrom(`${seed}`) });
  table.botsTalk = true;
  table.runWhile(() => !table.match.state.tiebreak);
  const began = table.match.now;
  table.runWhile(() => true);
  return { table, ms: table.match.now - began, tiebreak: table.match.state.tiebreak };
}

it.each([2, 5, 16])('%i bots take a hat each, and are done in one short round', (seats) => {
  const { tiebreak, ms } = play(seats, seats);
  expect(tiebreak).toMatchObject({ round: 1, phase: { name: 'over' } });
  expect(new Set(tiebreak.aims.map(({ at }) => at)).size).toBe(seats - 1);
  expect(ms).toBeLessThan(18_000);
});

it('a hider always names a hat, and a schemer lies more often than a coward', () => {
  const truths = { hothead: [], coward: [], schemer: [] };
  for (const seed of range(1, 90)) {
    const { table, tiebreak } = play(2, seed, true);
    const { seat, words } = table.log.find(({ type }) => type === 'say');
    expect(seat).toBe(tiebreak.hider);
    const { temperament } = table.driver.minds[seat];
    truths[temperament].push(claimedHat({ seat, ...words }) === tiebreak.prize);
  }
  const share = (told) => told.filter(Boolean).length / told.length;
  expect(share(truths.schemer)).toBeGreaterThan(0);
  expect(share(truths.schemer) + 0.15).toBeLessThan(share(truths.coward));
});
