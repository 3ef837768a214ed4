import { type Outcome, seatsWhere } from '../../engine/index.ts';
import type { DuelSettings } from './settings.ts';
import {
  type DuelState,
  MAX_ENERGY,
  type Move,
  OVERCHARGE_COST,
  QUIET_ROUNDS_TO_DRAW,
} from './types.ts';

const energyChange: Record<Move, number> = {
  charge: 1,
  guard: 0,
  blast: -1,
  overcharge: -OVERCHARGE_COST,
};

/** What a locked move comes to: with enough energy, a blast may overcharge by itself. */
export function effectiveMove(move: Move, energy: number, settings: DuelSettings): Move {
  const overcharges = settings.overcharge === 'automatic' && energy >= OVERCHARGE_COST;
  return move === 'blast' && overcharges ? 'overcharge' : move;
}

export function energyAfter(move: Move, energy: number): number {
  return Math.min(MAX_ENERGY, energy + energyChange[move]);
}

export function hits(move: Move, rivalMove: Move): boolean {
  if (move === 'blast') return rivalMove === 'charge';
  return move === 'overcharge' && (rivalMove === 'charge' || rivalMove === 'guard');
}

export function fires(move: Move): boolean {
  return move === 'blast' || move === 'overcharge';
}

/** Whether the last round won the duel, or drew it. */
export function isFinished(state: DuelState): boolean {
  return winners(state).length > 0 || state.quietRounds >= QUIET_ROUNDS_TO_DRAW;
}

function winners(state: DuelState): number[] {
  return seatsWhere(state.duellists, (duellist) => duellist.hits >= state.settings.target);
}

export function outcome(state: DuelState): Outcome | null {
  return state.phase.name === 'over' ? { winners: winners(state) } : null;
}
