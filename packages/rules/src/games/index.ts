import { withSuddenDeath } from '../tiebreak/index.ts';
import { cowboys } from './cowboys/index.ts';
import { diplomats } from './diplomats/index.ts';
import { duel } from './duel/index.ts';
import { heist } from './heist/index.ts';
import { jiangju } from './jiangju/index.ts';

/** Every game, in the order of the lobby's posters. */
export const games = {
  duel: withSuddenDeath(duel),
  heist: withSuddenDeath(heist),
  cowboys: withSuddenDeath(cowboys),
  diplomats: withSuddenDeath(diplomats),
  jiangju: withSuddenDeath(jiangju),
} as const;

export type GameId = keyof typeof games;

export const gameIds = Object.keys(games) as GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(games, id);
}
