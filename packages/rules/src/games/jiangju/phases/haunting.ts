import { type Context, enter, type Seat, type Step, toAll, update } from '../../../engine/index.ts';
import { ghostsRise } from '../queries.ts';
import type { Jiangju, JiangjuPhase, JiangjuState, Player } from '../types.ts';

export function afterBang(state: JiangjuState, context: Context): Step<Jiangju> {
  const next: JiangjuPhase = ghostsRise(state)
    ? { name: 'haunting', settledAt: null }
    : { name: 'roles' };
  return { state: enter(state, next, context), events: [] };
}

/** A ghost may change its mind, but that buys no more time. */
export function haunt(
  state: JiangjuState,
  seat: Seat,
  target: Seat,
  { now }: Context,
): Step<Jiangju> {
  const isChoosing = ({ alive, haunting }: Player): boolean => !alive && haunting === null;
  const players = update(state.players, seat, { haunting: target });
  const isLast = state.players.some(isChoosing) && !players.some(isChoosing);
  return {
    state: {
      ...state,
      players,
      phase: isLast ? { name: 'haunting', settledAt: now } : state.phase,
    },
    events: toAll({ type: 'haunted', seat, target }),
  };
}
