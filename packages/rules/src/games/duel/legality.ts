import type { DuelSettings } from './settings.ts';
import { type DuelRefusal, type Move, OVERCHARGE_COST } from './types.ts';

/** Why a move cannot be locked, or null if it can. */
export function whyRefused(move: Move, energy: number, settings: DuelSettings): DuelRefusal | null {
  if (move === 'blast') return energy < 1 ? 'needsEnergy' : null;
  if (move !== 'overcharge') return null;
  if (settings.overcharge === 'automatic') return 'automatic';
  return energy < OVERCHARGE_COST ? 'needsThreeEnergy' : null;
}
