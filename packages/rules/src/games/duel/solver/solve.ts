import { at, range } from '../../../engine/index.ts';
import type { DuelSettings } from '../settings.ts';
import { MAX_ENERGY, type Move } from '../types.ts';
import { solveMatrix } from './matrix-game.ts';
import { finalValue, openMoves, type Position, payoffs } from './position.ts';

const TOLERANCE = 1e-11;

export interface SolvedPosition extends Position {
  /** My chance of winning under perfect play by both. */
  readonly value: number;
  /** The chance of each move that I can lock. */
  readonly mix: Partial<Record<Move, number>>;
}

/**
 * The equilibrium of every position, by Shapley's value iteration: a position is worth the value
 * of the matrix game over the positions that can follow it. Endless play counts one half, and the
 * draw after twenty guards is left out.
 */
export function solveDuel(settings: DuelSettings): SolvedPosition[] {
  const solved = new Map<number, SolvedPosition>();
  const worth = (position: Position): number =>
    finalValue(position, settings) ?? solved.get(indexOf(position, settings))?.value ?? 0.5;

  // Hits are never taken back, so each score can be settled by itself, the last one first.
  const scores = range(0, settings.target - 1).toReversed();
  for (const myHits of scores) {
    for (const rivalHits of scores) {
      const positions = positionsAt(myHits, rivalHits);
      for (let change = 1; change > TOLERANCE; ) {
        change = 0;
        for (const position of positions) {
          const next = solvePosition(position, settings, worth);
          change = Math.max(change, Math.abs(next.value - worth(position)));
          solved.set(indexOf(position, settings), next);
        }
      }
    }
  }
  return [...solved].sort(([a], [b]) => a - b).map(([, position]) => position);
}

/** One step of the iteration: the equilibrium here, given what each next position is worth. */
export function solvePosition(
  position: Position,
  settings: DuelSettings,
  worth: (next: Position) => number,
): SolvedPosition {
  const { value, mix } = solveMatrix(payoffs(position, settings, worth));
  const chances = openMoves(position.myEnergy, settings).map((move, row) => [move, at(mix, row)]);
  return { ...position, value, mix: Object.fromEntries(chances) };
}

/** A position's place in the list that `solveDuel` gives. */
export function indexOf(position: Position, { target }: Pick<DuelSettings, 'target'>): number {
  const score = position.myHits * target + position.rivalHits;
  return (score * (MAX_ENERGY + 1) + position.myEnergy) * (MAX_ENERGY + 1) + position.rivalEnergy;
}

function positionsAt(myHits: number, rivalHits: number): Position[] {
  const energies = range(0, MAX_ENERGY);
  return energies.flatMap((myEnergy) =>
    energies.map((rivalEnergy) => ({ myEnergy, rivalEnergy, myHits, rivalHits })),
  );
}
