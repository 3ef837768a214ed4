import type { Seat } from './seats.ts';
import type { Context, GameTypes, Phased } from './types.ts';

/**
 * As a spread, which on Node 20 is slow when it copies another spread's copy, or where the states
 * of every game pass through one place.
 */
export function changed<S extends object>(state: S, changes: Partial<NoInfer<S>>): S {
  return Object.assign({}, state, changes);
}

export function enter<S extends Phased>(state: S, phase: S['phase'], context: Context): S {
  return changed(state, { phase, turn: state.turn + 1, since: context.now } as Partial<S>);
}

/** An event with its audience. */
export interface Notice<Event> {
  readonly to: Seat | 'all';
  readonly event: Event;
}

export interface Step<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly Notice<T['event']>[];
}

export function toAll<const Event>(...events: Event[]): Notice<Event>[] {
  return events.map((event) => ({ to: 'all', event }));
}

export function toSeat<const Event>(seat: Seat, event: Event): Notice<Event>[] {
  return [{ to: seat, event }];
}

/** A step, with the events that led up to it put first. */
export function after<T extends GameTypes>(events: Step<T>['events'], step: Step<T>): Step<T> {
  return { state: step.state, events: [...events, ...step.events] };
}

/** The events that one viewer may have. A viewer without a seat is the narrator or a spectator. */
export function eventsFor<Event>(notices: readonly Notice<Event>[], viewer: Seat | null): Event[] {
  return notices.filter(({ to }) => to === 'all' || to === viewer).map(({ event }) => event);
}

/** Reasons that any game, or the engine itself, may give. */
export const commonRefusals = [
  'badAction',
  'matchOver',
  'notNow',
  'playersOnly',
  'narratorOnly',
] as const;
export type CommonRefusal = (typeof commonRefusals)[number];

export interface Refusal<Reason extends string = string> {
  readonly refused: Reason | CommonRefusal;
}

export function refuse<const Reason extends string>(reason: Reason): { readonly refused: Reason } {
  return { refused: reason };
}

export function isRefusal(result: object): result is Refusal {
  return 'refused' in result;
}
