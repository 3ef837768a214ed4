import { at, type Seat } from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import {
  type DuelAction,
  type DuelSecrets,
  type DuelState,
  type DuelView,
  moves,
} from './types.ts';

export function publicView(state: DuelState): DuelView {
  const { phase } = state;
  return {
    settings: state.settings,
    phase: phase.name,
    round: state.round,
    duellists: state.duellists,
    locked: phase.name === 'choose' ? phase.locks.map(Boolean) : [false, false],
    plays: state.plays,
    quietRounds: state.quietRounds,
    history: phase.name === 'over' ? state.history : [],
  };
}

export function privateView({ phase }: DuelState, seat: Seat): DuelSecrets {
  return { move: phase.name === 'choose' ? at(phase.locks, seat) : null };
}

export function choices(view: DuelView, seat: Seat): DuelAction[] {
  if (view.phase !== 'choose' || view.locked[seat]) return [];
  const { energy } = at(view.duellists, seat);
  return moves
    .filter((move) => whyRefused(move, energy, view.settings) === null)
    .map((move) => ({ type: 'lock', move }));
}
