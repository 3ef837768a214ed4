import { at, type Seat } from '../../../engine/index.ts';
import type { DuelSettings } from '../settings.ts';
import { chanceOfWinning, costs, perfectMix } from '../solver/equilibrium.ts';
import {
  afterGhosts,
  finalValue,
  lockedMove,
  openingOf,
  type Position,
  positionAfter,
} from '../solver/position.ts';
import { type Move, moves, type Round } from '../types.ts';
import { type Decision, type Habit, mostReadableHabit } from './habits.ts';

/** Less than half a point in a hundred is not worth a player's attention. */
const LEAST_COST = 0.005;

/** A choice judged by what could be known, and not by what the rival happened to do. */
export interface Mistake {
  /** From 1. */
  readonly round: number;
  readonly position: Position;
  readonly move: Move;
  /** The player never locked, and so guarded. */
  readonly late: boolean;
  /** The move that perfect play makes most often there. */
  readonly better: Move;
  /** The chance of winning that it gave away to a perfect rival. */
  readonly cost: number;
}

export interface Coaching {
  /** The chance of winning at the start, and then after each round. A draw ends on one half. */
  readonly chances: readonly number[];
  /** Null when no choice cost anything. */
  readonly costliest: Mistake | null;
  /** Null when nothing stood out from chance. */
  readonly habit: Habit | null;
}

/** Reviews a finished duel for one seat. The public view of one is all that it needs. */
export function coach(
  { settings, history }: { readonly settings: DuelSettings; readonly history: readonly Round[] },
  seat: Seat,
): Coaching {
  const decisions: Decision[] = [];
  let position = openingOf(settings);
  for (const round of history) {
    const { move, late = false } = at(round, seat);
    const mine = lockedMove(move, settings);
    const rivalMove = lockedMove(at(round, 1 - seat).move, settings);
    decisions.push({ position, move: mine, rivalMove, late });
    position = afterGhosts(positionAfter(position, mine, rivalMove, settings), round, seat);
  }
  const chances = decisions.map((decision) => chanceOfWinning(decision.position, settings));
  return {
    chances: [...chances, finalValue(position, settings) ?? 0.5],
    costliest: costliestChoice(decisions, settings),
    habit: mostReadableHabit(decisions, settings),
  };
}

function costliestChoice(decisions: readonly Decision[], settings: DuelSettings): Mistake | null {
  let costliest: Mistake | null = null;
  for (const [index, { position, move, late }] of decisions.entries()) {
    const cost = costs(position, settings)[move] ?? 0;
    if (cost <= (costliest?.cost ?? LEAST_COST)) continue;
    const mix = perfectMix(position, settings);
    const better = moves.reduce((a, b) => ((mix[b] ?? 0) > (mix[a] ?? 0) ? b : a));
    costliest = { round: index + 1, position, move, late, better, cost };
  }
  return costliest;
}
