import type { Game } from './game.ts';
import type { GameTypes } from './types.ts';

/** The game as it was at `version`, or null if this release does not have that version. */
export function rulesAt<T extends GameTypes>(game: Game<T>, version: number): Game<T> | null {
  return [game, ...(game.earlier ?? [])].find((rules) => rules.version === version) ?? null;
}
