import { at, sum } from '../../../engine/index.ts';
import type { DuelSettings } from '../settings.ts';
import { type Mix, perfectMix, tabulate } from '../solver/equilibrium.ts';
import {
  fromOtherSide,
  OPENING,
  openMoves,
  type Position,
  positionAfter,
} from '../solver/position.ts';
import { type Move, OVERCHARGE_COST } from '../types.ts';

/** What a bot has made of its rival so far. */
export interface Reading {
  readonly settings: DuelSettings;
  readonly position: Position;
  /** The latest first. */
  readonly rivalMoves: readonly Move[];
  readonly myLastMove: Move | null;
  /** How often the rival has made each move in each situation. */
  readonly counts: Readonly<Record<string, Mix>>;
  /** How likely each theory is, in the order of `forecasts`. They add up to 1. */
  readonly trust: readonly number[];
}

/** Ways of telling situations apart. Each is a theory: that the rival acts alike in like ones. */
const lenses: readonly ((reading: Reading) => string)[] = [
  ({ position }) => `armed ${position.rivalEnergy > 0}`,
  ({ position }) => `energy ${position.rivalEnergy}`,
  ({ position }) => `threat ${menace(position.rivalEnergy)} ${menace(position.myEnergy)}`,
  ({ rivalMoves }) => `after ${rivalMoves[0]}`,
  ({ rivalMoves }) => `after two ${rivalMoves}`,
  ({ myLastMove, position }) => `answering ${myLastMove} ${position.rivalEnergy > 0}`,
];

const FIRST_TRUST = [0.2, 0.32, ...lenses.map(() => 0.08)];
/** Trust drifts back towards where it began, so that a change of habit is noticed. */
const DOUBT = 0.02;
/** The count that a move starts with. It is small, because people repeat themselves. */
const FIRST_COUNT = 0.25;

function menace(energy: number): string {
  if (energy === 0) return 'none';
  return energy < OVERCHARGE_COST ? 'blast' : 'overcharge';
}

export function firstReading(settings: DuelSettings): Reading {
  const trust = FIRST_TRUST;
  return { settings, position: OPENING, rivalMoves: [], myLastMove: null, counts: {}, trust };
}

/** Bayes's rule: each theory gains trust as far as it foresaw the rival's move. */
export function readRound(reading: Reading, mine: Move, theirs: Move): Reading {
  const foreseen = forecasts(reading).map((mix, i) => at(reading.trust, i) * (mix[theirs] ?? 0));
  const total = sum(foreseen);
  const counts = { ...reading.counts };
  for (const situation of lenses.map((lens) => lens(reading))) {
    counts[situation] = { ...counts[situation], [theirs]: (counts[situation]?.[theirs] ?? 0) + 1 };
  }
  return {
    settings: reading.settings,
    position: positionAfter(reading.position, mine, theirs, reading.settings),
    rivalMoves: [theirs, ...reading.rivalMoves.slice(0, 1)],
    myLastMove: mine,
    counts,
    trust: foreseen.map((share, i) => ((1 - DOUBT) * share) / total + DOUBT * at(FIRST_TRUST, i)),
  };
}

/** The rival's next move, by all the theories together. */
export function predict(reading: Reading): Mix {
  const mixes = forecasts(reading);
  return tabulate(openMoves(reading.position.rivalEnergy, reading.settings), (move) =>
    sum(mixes.map((mix, i) => at(reading.trust, i) * (mix[move] ?? 0))),
  );
}

/** The rival plays perfectly, or at random, or by a habit that one of the lenses shows. */
function forecasts(reading: Reading): Mix[] {
  const { position, settings, counts } = reading;
  const open = openMoves(position.rivalEnergy, settings);
  const habits = lenses.map((lens) => {
    const seen = counts[lens(reading)];
    const count = (move: Move): number => (seen?.[move] ?? 0) + FIRST_COUNT;
    const total = sum(open.map(count));
    return tabulate(open, (move) => count(move) / total);
  });
  const uniform = tabulate(open, () => 1 / open.length);
  return [perfectMix(fromOtherSide(position), settings), uniform, ...habits];
}
