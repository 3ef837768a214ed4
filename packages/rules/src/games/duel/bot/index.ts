import { type Bot, commonLevels, thinking } from '../../../engine/bot.ts';
import { at, type Random, type Seat, sum } from '../../../engine/index.ts';
import type { DuelLine } from '../hooks.ts';
import { type DuelGame, duel } from '../index.ts';
import { chanceWith, costs, type Mix, perfectMix, tabulate } from '../solver/equilibrium.ts';
import { lockedMove, openMoves } from '../solver/position.ts';
import { type Move, moves, type Round } from '../types.ts';
import { firstReading, predict, type Reading, readRound } from './opponent-model.ts';
import { type Promised, promiseTo, talker } from './talk.ts';

const levels = [...commonLevels, 'perfect', 'rhythm'] as const;
type Level = (typeof levels)[number];

/** How often a level moves on a whim, and not as the equilibrium would. */
const whims = { easy: 0.7, normal: 0.2 };
/** How often `easy` and `normal` would answer a promise that they wholly believed. */
const HEED = 0.7;
/** A move that gives a perfect rival less than this is as good as free. */
const FREE = 0.001;
/** An edge of this much in the chance of winning makes `hard` e times as keen on a move. */
const EDGE = 0.004;
/** A free move that the equilibrium leaves out still needs a weight for an edge to multiply. */
const LEAST_WEIGHT = 0.01;
/** Two `rhythm` bots would cancel each other for ever, so after this many rounds they guard to a draw. */
const RHYTHM_ROUNDS = 100;

export const duelBot: Bot<DuelGame, Reading, Level, DuelLine> = {
  game: duel,
  levels,
  talker,
  firstMemory: (view) => firstReading(view.settings),

  remember(reading, event, seat) {
    // A new rival has habits of their own.
    if (event.type === 'paired') return firstReading(reading.settings);
    if (event.type === 'revealed') return readPlays(reading, event.plays, seat);
    if (event.type !== 'volley') return reading;
    const mine = event.exchanges.find(({ seats }) => seats.includes(seat));
    return mine ? readPlays(reading, mine.plays, mine.seats.indexOf(seat)) : reading;
  },

  decide({ view, seat, rumours }, reading, level, random) {
    const tired = level === 'rhythm' && view.round > RHYTHM_ROUNDS;
    const weights = weighMoves(reading, level, promiseTo(seat, view, rumours));
    return { type: 'lock', move: tired ? 'guard' : draw(weights, random) };
  },

  delay: ({ pace }) => thinking(pace, 700, 2_200),
};

function readPlays(reading: Reading, plays: Round, side: Seat): Reading {
  const locks = plays.map(({ move }) => lockedMove(move, reading.settings));
  return readRound(reading, at(locks, side), at(locks, 1 - side));
}

function weighMoves(reading: Reading, level: Level, promise: Promised | null): Mix {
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
      const usual = tabulate(open, (move) => whim / open.length + (1 - whim) * (mix[move] ?? 0));
      if (!isPossible(promise, reading)) return usual;
      const chance = (move: Move): number =>
        chanceWith(move, { [promise.move]: 1 }, position, settings);
      const reply = open.reduce((best, move) => (chance(move) > chance(best) ? move : best));
      return lean(usual, reply, HEED * promise.belief);
    }
    case 'perfect':
      return perfectMix(position, settings);
    case 'hard':
      return punish(reading, promise);
  }
}

function isPossible(
  promise: Promised | null,
  { position, settings }: Reading,
): promise is Promised {
  return promise !== null && openMoves(position.rivalEnergy, settings).includes(promise.move);
}

/** A mix with this share of it given over to one move. */
function lean(mix: Mix, towards: Move, share: number): Mix {
  return {
    ...tabulate(moves, (move) => (1 - share) * (mix[move] ?? 0)),
    [towards]: (1 - share) * (mix[towards] ?? 0) + share,
  };
}

/** The equilibrium, tilted towards the free moves that do best against the rival as read. */
function punish(reading: Reading, promise: Promised | null): Mix {
  const { position, settings } = reading;
  const mix = perfectMix(position, settings);
  const cost = costs(position, settings);
  const habits = predict(reading);
  const forecast = isPossible(promise, reading)
    ? lean(habits, promise.move, promise.belief)
    : habits;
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
