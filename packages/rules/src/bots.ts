// An entry of its own, so that a client that only shows the games does not carry their bots.
import type { Bot } from './engine/bot.ts';
import type { Game } from './engine/game.ts';
import { randomBot } from './engine/random-bot.ts';
import type { Solver } from './engine/solver.ts';
import { cowboysBot } from './games/cowboys/bot/index.ts';
import { diplomatsBot } from './games/diplomats/bot/index.ts';
import { duelBot } from './games/duel/bot/index.ts';
import { duel } from './games/duel/index.ts';
import { solveDuel } from './games/duel/solver/solve.ts';
import { heistBot } from './games/heist/bot/index.ts';
import { type GameId, gameIds, games } from './games/index.ts';
import { jiangjuBot } from './games/jiangju/bot/index.ts';
import { withTiebreakBot } from './tiebreak/bot.ts';

export * from './deprecated/bots.ts';
export * from './engine/bot.ts';
export type { Line, Rumour, SpokenLine } from './engine/bot-beliefs.ts';
export * from './engine/bot-driver.ts';
export * from './engine/random-bot.ts';
export * from './engine/simulate.ts';
export * from './engine/solver.ts';
export { type Temperament, temperaments } from './engine/temperament.ts';

const ownBots: Partial<Record<GameId, Bot>> = {
  duel: duelBot,
  heist: heistBot,
  cowboys: cowboysBot,
  diplomats: diplomatsBot,
  jiangju: jiangjuBot,
};

function botOf(id: GameId): Bot {
  const game: Game = games[id];
  return withTiebreakBot(ownBots[id] ?? randomBot(game), game);
}

export const bots = Object.fromEntries(gameIds.map((id) => [id, botOf(id)])) as Readonly<
  Record<GameId, Bot>
>;

/** The games that are solved, by id. */
export const solvers: Readonly<Record<string, Solver>> = {
  duel: { game: duel, solve: solveDuel },
};
