import { at, type Refusal, refuse, type Seat } from '../../../engine/index.ts';
import { whyRefused } from '../legality.ts';
import type { DuelRefusal, DuelState, Move } from '../types.ts';

/** Reveals nothing, even if it is the second lock: in a knockout other duels may be choosing. */
export function lock(state: DuelState, seat: Seat, move: Move): DuelState | Refusal<DuelRefusal> {
  if (state.phase.name !== 'choose') return refuse('notNow');
  if (state.phase.locks[seat]) return refuse('alreadyLocked');
  const reason = whyRefused(move, at(state.duellists, seat).energy, state.settings);
  if (reason) return refuse(reason);
  return { ...state, phase: { name: 'choose', locks: state.phase.locks.with(seat, move) } };
}

export function bothLocked({ phase }: DuelState): boolean {
  return phase.name === 'choose' && phase.locks.every(Boolean);
}
