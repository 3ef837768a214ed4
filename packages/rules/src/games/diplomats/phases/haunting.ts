import { at, type Seat, type Step, toAll, update } from '../../../engine/index.ts';
import type { Diplomat, Diplomats, DiplomatsState } from '../types.ts';

export function haunt(state: DiplomatsState, seat: Seat, target: Seat): Step<Diplomats> {
  const isNew = at(state.diplomats, seat).haunts !== target;
  return {
    state: { ...state, diplomats: update(state.diplomats, seat, { haunts: target }) },
    events: isNew ? toAll({ type: 'haunted', seat, target }) : [],
  };
}

export function withoutGhostsOn(diplomats: readonly Diplomat[], seat: Seat): Diplomat[] {
  return diplomats.map((one) => (one.haunts === seat ? { ...one, haunts: null } : one));
}
