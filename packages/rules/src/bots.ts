// An entry of its own, so that a client that only shows the games does not carry their bots.
import { duelBot } from './games/duel/bot.ts';
import { solveDuel } from './games/duel/solver.ts';
import { heistBot } from './games/heist/bot.ts';

export * from './engine/bot.ts';
export * from './engine/bot-driver.ts';
export * from './engine/simulate.ts';

export const bots = {
  duel: duelBot,
  heist: heistBot,
};

/** The games that are solved. */
export const solvers = {
  duel: solveDuel,
};
