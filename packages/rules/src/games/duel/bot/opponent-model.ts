import { at, sum } from '../../../engine/index.ts';
import type { DuelSettings } from '../settings.ts';
import { type Mix, perfectMix, tabulate } from '../solver/equilibrium.ts';
import {
  fromOtherSide,
  openingOf,
  openMoves,
  type Position,
  positionAfter,
} from '../solver/position.ts';
import { type Move, OVERCHARGE_COST } from '../types.ts';

/** What a bot has learned of its rival's habits. */
export interface OpponentModel {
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

/**
 * Ways to group past rounds. Each is a theory: that the rival plays alike in rounds with the same
 * key.
 */
const situationKeys: readonly ((model: OpponentModel) => string)[] = [
  ({ position }) => `armed ${position.rivalEnergy > 0}`,
  ({ position }) => `energy ${position.rivalEnergy}`,
  ({ position }) => `threat ${threatLevel(position.rivalEnergy)} ${threatLevel(position.myEnergy)}`,
  ({ rivalMoves }) => `after ${rivalMoves[0]}`,
  ({ rivalMoves }) => `after two ${rivalMoves}`,
  ({ myLastMove, position }) => `answering ${myLastMove} ${position.rivalEnergy > 0}`,
];

const FIRST_TRUST = [0.2, 0.32, ...situationKeys.map(() => 0.08)];
/** Trust drifts back towards where it began, so that a change of habit is noticed. */
const TRUST_DECAY = 0.02;
/** The count that a move starts with. It is small, because people repeat themselves. */
const FIRST_COUNT = 0.25;

function threatLevel(energy: number): string {
  if (energy === 0) return 'none';
  return energy < OVERCHARGE_COST ? 'blast' : 'overcharge';
}

export function startModel(settings: DuelSettings): OpponentModel {
  const trust = FIRST_TRUST;
  return {
    settings,
    position: openingOf(settings),
    rivalMoves: [],
    myLastMove: null,
    counts: {},
    trust,
  };
}

/** Bayes's rule: each theory gains trust as far as it foresaw the rival's move. */
export function updateModel(model: OpponentModel, mine: Move, theirs: Move): OpponentModel {
  const foreseen = forecasts(model).map((mix, i) => at(model.trust, i) * (mix[theirs] ?? 0));
  const total = sum(foreseen);
  const counts = { ...model.counts };
  for (const situation of situationKeys.map((keyOf) => keyOf(model))) {
    counts[situation] = { ...counts[situation], [theirs]: (counts[situation]?.[theirs] ?? 0) + 1 };
  }
  return {
    settings: model.settings,
    position: positionAfter(model.position, mine, theirs, model.settings),
    rivalMoves: [theirs, ...model.rivalMoves.slice(0, 1)],
    myLastMove: mine,
    counts,
    trust: foreseen.map(
      (share, i) => ((1 - TRUST_DECAY) * share) / total + TRUST_DECAY * at(FIRST_TRUST, i),
    ),
  };
}

/** The rival's next move, by all the theories together. */
export function predict(model: OpponentModel): Mix {
  const mixes = forecasts(model);
  return tabulate(openMoves(model.position.rivalEnergy, model.settings), (move) =>
    sum(mixes.map((mix, i) => at(model.trust, i) * (mix[move] ?? 0))),
  );
}

/**
 * One forecast for each theory: perfect play, random play, and a habit for each of `situationKeys`.
 */
function forecasts(model: OpponentModel): Mix[] {
  const { position, settings, counts } = model;
  const open = openMoves(position.rivalEnergy, settings);
  const habits = situationKeys.map((keyOf) => {
    const seen = counts[keyOf(model)];
    const count = (move: Move): number => (seen?.[move] ?? 0) + FIRST_COUNT;
    const total = sum(open.map(count));
    return tabulate(open, (move) => count(move) / total);
  });
  const uniform = tabulate(open, () => 1 / open.length);
  return [perfectMix(fromOtherSide(position), settings), uniform, ...habits];
}
