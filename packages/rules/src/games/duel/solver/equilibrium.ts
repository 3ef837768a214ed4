import { at, sum } from '../../../engine/index.ts';
import type { DuelSettings } from '../settings.ts';
import type { Move } from '../types.ts';
import { finalValue, fromOtherSide, openMoves, type Position, positionAfter } from './position.ts';
import { indexOf, solvePosition } from './solve.ts';
import { TABLE_TARGET, values } from './values.generated.ts';

/** The chance of each move. One that is left out is never played. */
export type Mix = Partial<Record<Move, number>>;

/** My chance of winning from here, under perfect play by both. */
export function chanceOfWinning(position: Position, settings: DuelSettings): number {
  return (
    finalValue(position, settings) ?? at(values[settings.overcharge], placeOf(position, settings))
  );
}

export function perfectMix(position: Position, settings: DuelSettings): Readonly<Mix> {
  return solvePosition(position, settings, (next) => chanceOfWinning(next, settings)).mix;
}

/** The index in `values`. Only the hits still needed matter, so one table serves every target. */
function placeOf(position: Position, { target }: DuelSettings): number {
  const myHits = position.myHits + TABLE_TARGET - target;
  const rivalHits = position.rivalHits + TABLE_TARGET - target;
  return indexOf({ ...position, myHits, rivalHits }, { target: TABLE_TARGET });
}

/** My chance of winning if I lock `move` against this mix, and both play perfectly afterwards. */
export function chanceWith(
  move: Move,
  rivalMix: Mix,
  position: Position,
  settings: DuelSettings,
): number {
  return sum(
    openMoves(position.rivalEnergy, settings).map((theirs) => {
      const next = positionAfter(position, move, theirs, settings);
      return (rivalMix[theirs] ?? 0) * chanceOfWinning(next, settings);
    }),
  );
}

/** How much of my chance of winning each open move gives away to a perfect rival. */
export function costs(position: Position, settings: DuelSettings): Mix {
  const rivalMix = perfectMix(fromOtherSide(position), settings);
  const chance = chanceOfWinning(position, settings);
  return tabulate(
    openMoves(position.myEnergy, settings),
    (move) => chance - chanceWith(move, rivalMix, position, settings),
  );
}

export function tabulate(moves: readonly Move[], weigh: (move: Move) => number): Mix {
  return Object.fromEntries(moves.map((move) => [move, weigh(move)]));
}
