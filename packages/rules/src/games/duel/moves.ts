import type { DuelRefusal, DuelSettings, Move } from './types.ts';

export const MAX_ENERGY = 5;
export const OVERCHARGE_COST = 3;

const energyChange: Record<Move, number> = {
  charge: 1,
  guard: 0,
  blast: -1,
  overcharge: -OVERCHARGE_COST,
};

/** Why a move cannot be locked, or null if it can. */
export function obstacle(move: Move, energy: number, settings: DuelSettings): DuelRefusal | null {
  if (move === 'blast') return energy < 1 ? 'needsEnergy' : null;
  if (move !== 'overcharge') return null;
  if (settings.overcharge === 'automatic') return 'automatic';
  return energy < OVERCHARGE_COST ? 'needsThreeEnergy' : null;
}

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
