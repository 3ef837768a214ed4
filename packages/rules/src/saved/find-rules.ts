import { type Game, rulesAt } from '../engine/index.ts';
import { type GameId, games } from '../games/index.ts';
import { SavedMatchError } from './read-error.ts';

/** The rules that a saved match was played by. Throws a `SavedMatchError` if they are unknown. */
export function findRules(id: GameId, version: number): Game {
  const current: Game = games[id];
  const rules = rulesAt(current, version);
  if (rules) return rules;
  const versions = `version ${version} of ${id}, and this Standoff plays version ${current.version}`;
  throw version > current.version
    ? new SavedMatchError('newerRules', `the match was played by newer rules: ${versions}`)
    : new SavedMatchError('unknownRules', `the match was played by other rules: ${versions}`);
}
