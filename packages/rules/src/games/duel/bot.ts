import { type Bot, commonLevels, thinking } from '../../engine/bot.ts';
import { at, type Random, sum } from '../../engine/index.ts';
import { firstReading, predict, type Reading, readRound } from './bot-reading.ts';
import { chanceWith, costs, type Mix, perfectMix, tabulate } from './equilibrium.ts';
import { duel } from './index.ts';
import { lockedMove, openMoves } from './position.ts';
import { type Duel, type Move, moves } from './types.ts';

const levels = [...commonLevels, 'perfect', 'rhythm'] as const;
type Level = (typeof levels)[number];

/** How often a level moves on a whim, and not as the equilibrium would. */
const whims = { easy: 0.7, normal: 0.2 };
/** A move that gives a perfect rival less than this is as good as free. */
const FREE = 0.001;
/** An edge of this much in the chance of winning makes `hard` e times as keen on a move. */
const EDGE = 0.004;
/** A free move that the equilibrium leaves out still needs a weight for an edge to multiply. */
const LEAST_WEIGHT = 0.01;
/** Two `rhythm` bots would cancel each other for ever, so after this many rounds they guard to a draw. */
const RHYTHM_ROUNDS = 100;

export const duelBot: Bot<Duel, Reading, Level> = {
  game: duel,
  levels,
  firstMemory: (view) => firstReading(view.settings),

  remember(reading, event, seat) {
    if (event.type !== 'revealed') return reading;
    const locks = event.plays.map(({ move }) => lockedMove(move, reading.settings));
    return readRound(reading, at(locks, seat), at(locks, 1 - seat));
  },

  decide({ view }, reading, level, random) {
    const tired = level === 'rhythm' && view.round > RHYTHM_ROUNDS;
    return { type: 'lock', move: tired ? 'guard' : draw(weighMoves(reading, level), random) };
  },

  delay: ({ pace }) => thinking(pace, 700, 2_200),
};

function weighMoves(reading: Reading, level: Level): Mix {
  const { position, settings } = reading;
  const open = openMoves(position.myEnergy, settings);
  switch (level) {
    case 'random':
      return tabulate(open, () => 1);
    case 'rhythm':
      return position.myEnergy === 0 ? { charge: 1 } : { blast: 1 };
    case 'easy':
    case 'normal': {
      const mix = perfectMix(position, settings);
      const whim = whims[level];
      return tabulate(open, (move) => whim / open.length + (1 - whim) * (mix[move] ?? 0));
    }
    case 'perfect':
      return perfectMix(position, settings);
    case 'hard':
      return punish(reading);
  }
}

/** The equilibrium, tilted towards the free moves that do best against the rival as read. */
function punish(reading: Reading): Mix {
  const { position, settings } = reading;
  const mix = perfectMix(position, settings);
  const cost = costs(position, settings);
  const forecast = predict(reading);
  const free = moves.filter((move) => (cost[move] ?? 1) < FREE);
  return tabulate(free, (move) => {
    const chance = chanceWith(move, forecast, position, settings);
    return Math.max(mix[move] ?? 0, LEAST_WEIGHT) * Math.exp(chance / EDGE);
  });
}

function draw(weights: Mix, random: Random): Move {
  const likely = moves.filter((move) => weights[move]);
  let left = random.fraction() * sum(Object.values(weights));
  for (const move of likely) {
    left -= weights[move] ?? 0;
    if (left < 0) return move;
  }
  return at(likely, likely.length - 1);
}
