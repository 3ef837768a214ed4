import {
  InputError,
  type PlayedScript,
  parseScript,
  playScript,
  type ScriptResult,
} from './engine/index.ts';
import { gameIds, games, isGameId } from './games/index.ts';

export * from './deprecated/engine.ts';
export * from './engine/index.ts';
export * from './games/index.ts';
export * from './heats/index.ts';
export * from './saved/proof.ts';
export * from './saved/read.ts';
export { type SavedMatchCause, SavedMatchError, savedMatchCauses } from './saved/read-error.ts';
export * from './saved/saved-match.ts';
export * from './saved/verify.ts';
export * from './tiebreak/index.ts';

/** Plays a script of any game. Throws an `InputError` that says what is wrong with a bad one. */
export function runScript(input: unknown): ScriptResult {
  return explainScript(input).result;
}

/** As `runScript`, but it also gives the reason for each refused step, and the match as it ends. */
export function explainScript(input: unknown): PlayedScript {
  const script = parseScript(input);
  if (!isGameId(script.game)) {
    const known = gameIds.join(', ');
    throw new InputError(`game: ${JSON.stringify(script.game)} is not one of ${known}`);
  }
  return playScript(games[script.game], script);
}
