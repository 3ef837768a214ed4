// Times the decisions of hard bots, at each game's largest table.
import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';

const MATCHES = 200;
const BUDGET_MS = 1;

install();
await build(['rules']);
const { bots, simulate } = await import('../packages/rules/dist/bots.js');

const rows = Object.entries(bots).map(([game, bot]) => {
  const times = [];
  const timed = {
    ...bot,
    decide(...args) {
      const start = performance.now();
      const action = bot.decide(...args);
      times.push(performance.now() - start);
      return action;
    },
  };
  const seats = bot.game.seats(bot.game.settings.parse({})).max;
  const levels = Array(seats).fill('hard');
  const start = performance.now();
  simulate(timed, { levels, settings: {}, matches: MATCHES, seed: 'bench' });
  const wholeMs = performance.now() - start;

  times.sort((a, b) => a - b);
  const mean = times.reduce((total, ms) => total + ms) / times.length;
  if (mean >= BUDGET_MS) process.exitCode = 1;
  const rounded = (ms) => Number(ms.toFixed(3));
  return {
    game,
    seats,
    decisions: times.length,
    'mean ms': rounded(mean),
    '99% ms': rounded(times[Math.floor(times.length * 0.99)]),
    'mean ms with driver and rules': rounded(wholeMs / times.length),
  };
});

console.table(rows);
if (process.exitCode) console.error(`A mean decision took ${BUDGET_MS} ms or more.`);
