import type { Game } from './game.ts';
import type { GameTypes } from './types.ts';

/** One position of a solved game. Its other fields are numbers that say which position it is. */
export interface SolvedRow {
  /** The chance of winning under perfect play by all. */
  readonly value: number;
  /** The chance of each move. */
  readonly mix: Readonly<Partial<Record<string, number>>>;
}

export interface Solver<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  solve(settings: T['settings']): readonly SolvedRow[];
}
