import {
  type Bot,
  choicesOfType,
  commonLevels,
  type Delay,
  thinkingDelay,
} from '../../../engine/bot.ts';
import { at, type Random, type Seat, sum } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import type { DuelLine } from '../hooks.ts';
import { type DuelGame, duel } from '../index.ts';
import { chanceWith, costs, type Mix, perfectMix, tabulate } from '../solver/equilibrium.ts';
import { afterGhosts, lockedMove, openMoves } from '../solver/position.ts';
import { hauntOf } from '../tournament/by-seat.ts';
import { type Move, moves, type Round } from '../types.ts';
import { type OpponentModel, predict, startModel, updateModel } from './opponent-model.ts';
import { type Promised, promiseTo, talker } from './talk.ts';
import { chooseVictim, temper } from './temperament.ts';

const levels = [...commonLevels, 'perfect', 'rhythm'] as const;
type Level = (typeof levels)[number];

/** How often a level picks a move at random, instead of from the equilibrium. */
const randomShares = { easy: 0.7, normal: 0.2 };
/** How often `easy` and `normal` would answer a promise that they wholly believed. */
const PROMISE_WEIGHT = 0.7;
/** A move that gives a perfect rival less than this is as good as free. */
const FREE = 0.001;
/** An edge of this much in the chance of winning makes `hard` e times as keen on a move. */
const EDGE = 0.004;
/** A free move that the equilibrium leaves out still needs a weight for an edge to multiply. */
const LEAST_WEIGHT = 0.01;
/**
 * Two `rhythm` bots would cancel each other for ever, so after this many rounds they guard to a
 * draw.
 */
const RHYTHM_ROUNDS = 100;

const thinkingMs: Record<Temperament | 'none', Delay> = {
  none: [700, 2_200],
  hothead: [500, 1_200],
  coward: [1_200, 2_400],
  schemer: [900, 2_000],
};

export const duelBot: Bot<DuelGame, OpponentModel, Level, DuelLine> = {
  game: duel,
  levels,
  talker,
  firstMemory: (view) => startModel(view.settings),

  remember(model, event, seat) {
    // A new rival has habits of their own.
    if (event.type === 'paired') return startModel(event.settings ?? model.settings);
    if (event.type === 'revealed') return learnFrom(model, event.plays, seat);
    if (event.type !== 'volley') return model;
    const mine = event.exchanges.find(({ seats }) => seats.includes(seat));
    return mine ? learnFrom(model, mine.plays, mine.seats.indexOf(seat)) : model;
  },

  decide({ view, seat, rumours, choices, temperament }, model, level, random) {
    const targets = choicesOfType(choices, 'haunt').map(({ target }) => target);
    if ('ties' in view && targets.length > 0) {
      // It stays with one victim for as long as it can.
      if (hauntOf(view, seat) !== null) return null;
      const target = chooseVictim(view, seat, targets, temperament, random);
      return target === null ? null : { type: 'haunt', target };
    }
    const tired = level === 'rhythm' && view.round > RHYTHM_ROUNDS;
    const weights = weighMoves(model, level, promiseTo(seat, view, rumours), temperament);
    return { type: 'lock', move: tired ? 'guard' : draw(weights, random) };
  },

  delay: ({ pace, temperament }) => thinkingDelay(pace, ...thinkingMs[temperament ?? 'none']),
};

function learnFrom(model: OpponentModel, plays: Round, side: Seat): OpponentModel {
  const locks = plays.map(({ move }) => lockedMove(move, model.settings));
  const next = updateModel(model, at(locks, side), at(locks, 1 - side));
  return { ...next, position: afterGhosts(next.position, plays, side) };
}

function weighMoves(
  model: OpponentModel,
  level: Level,
  promise: Promised | null,
  temperament: Temperament | undefined,
): Mix {
  const { position, settings } = model;
  const open = openMoves(position.myEnergy, settings);
  switch (level) {
    case 'random':
      return tabulate(open, () => 1);
    case 'rhythm':
      return position.myEnergy === 0 ? { charge: 1 } : { blast: 1 };
    case 'easy':
    case 'normal': {
      const mix = perfectMix(position, settings);
      const randomShare = randomShares[level];
      const even = tabulate(
        open,
        (move) => randomShare / open.length + (1 - randomShare) * (mix[move] ?? 0),
      );
      const usual = temperament ? temper(even, temperament, model) : even;
      if (!isPossible(promise, model)) return usual;
      const chance = (move: Move): number =>
        chanceWith(move, { [promise.move]: 1 }, position, settings);
      const reply = open.reduce((best, move) => (chance(move) > chance(best) ? move : best));
      return lean(usual, reply, PROMISE_WEIGHT * promise.belief);
    }
    case 'perfect':
      return perfectMix(position, settings);
    case 'hard':
      return exploitingMix(model, promise);
  }
}

function isPossible(
  promise: Promised | null,
  { position, settings }: OpponentModel,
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

/** The equilibrium, tilted towards the moves that cost nothing and do best against the forecast. */
function exploitingMix(model: OpponentModel, promise: Promised | null): Mix {
  const { position, settings } = model;
  const mix = perfectMix(position, settings);
  const cost = costs(position, settings);
  const habits = predict(model);
  const forecast = isPossible(promise, model) ? lean(habits, promise.move, promise.belief) : habits;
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
