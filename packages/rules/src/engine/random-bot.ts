import { type Bot, commonLevels, thinkingDelay } from './bot.ts';
import type { Game } from './game.ts';
import type { GameTypes } from './types.ts';

/** Enough for a turn of several steps, and few enough that a bot which may act freely stops. */
const MOST_ACTS_A_TURN = 3;

/** The bot of a game that has none of its own. At every level it picks any choice, and says nothing. */
export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return {
    game,
    levels: commonLevels,
    talker: { chattiness: 0, occasion: () => '', isTrue: () => null, speak: () => null },
    firstMemory: () => null,
    remember: (memory) => memory,
    decide: ({ choices, acts }, _memory, _level, random) =>
      acts < MOST_ACTS_A_TURN ? random.pick(choices) : null,
    delay: ({ pace }) => thinkingDelay(pace, 1_000, 3_000),
  };
}
