import type { Seat } from './seats.ts';
import { type AddressedEvent, toAll } from './step.ts';

/** A player who is out, or the one ghost that the audience shares. */
export type Ghost = Seat | 'crowd';

/** The part of a state or a public view that says where the crowd's ghost is. */
export interface CrowdHaunting {
  /** Left out until the crowd first haunts, so that a match without one is stored as it always was. */
  readonly crowdHaunts?: Seat | null;
}

export interface CrowdHaunted {
  readonly type: 'crowdHaunted';
  readonly target: Seat;
}

export function hauntedByCrowd({ crowdHaunts }: CrowdHaunting): Seat | null {
  return crowdHaunts ?? null;
}

/** Sends the crowd's ghost to a seat. Only a change is announced. */
export function moveCrowd<S extends CrowdHaunting>(
  state: S,
  target: Seat,
): { state: S; events: AddressedEvent<CrowdHaunted>[] } {
  const events = state.crowdHaunts === target ? [] : toAll({ type: 'crowdHaunted', target });
  return { state: { ...state, crowdHaunts: target }, events };
}

/** The crowd's ghost leaves its target, or only one of the seats in `from`, if that is given. */
export function releaseCrowd<S extends CrowdHaunting>(state: S, from?: readonly Seat[]): S {
  const target = hauntedByCrowd(state);
  if (target === null || (from && !from.includes(target))) return state;
  return { ...state, crowdHaunts: null };
}

/** To spread into a public view. */
export function crowdView({ crowdHaunts }: CrowdHaunting): CrowdHaunting {
  return crowdHaunts === undefined ? {} : { crowdHaunts };
}

/** The players' ghosts on a target, and then the crowd's if it is there too. */
export function withCrowd(ghosts: readonly Seat[], table: CrowdHaunting, target: Seat): Ghost[] {
  return table.crowdHaunts === target ? [...ghosts, 'crowd'] : [...ghosts];
}
