import type { Seat } from './seats.ts';
import type { Context, GameTypes, Phased } from './types.ts';

/** Opens a phase, and starts a new turn. */
export function enter<S extends Phased>(state: S, phase: S['phase'], context: Context): S {
  return { ...state, phase, turn: state.turn + 1, since: context.now };
}

/** An event, with who may see it. */
export interface AddressedEvent<Event> {
  readonly to: Seat | 'all';
  readonly event: Event;
}

/** What a reducer returns: the next state, and what happened on the way to it. */
export interface Step<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly AddressedEvent<T['event']>[];
}

export function toAll<const Event>(...events: Event[]): AddressedEvent<Event>[] {
  return events.map((event) => ({ to: 'all', event }));
}

export function toSeat<const Event>(seat: Seat, event: Event): AddressedEvent<Event>[] {
  return [{ to: seat, event }];
}

/** A step, with the events that led up to it put first. */
export function after<T extends GameTypes>(events: Step<T>['events'], step: Step<T>): Step<T> {
  return { state: step.state, events: [...events, ...step.events] };
}

/** The events that one viewer may have. A viewer without a seat is the narrator or a spectator. */
export function eventsFor<Event>(
  events: readonly AddressedEvent<Event>[],
  viewer: Seat | null,
): Event[] {
  return events.filter(({ to }) => to === 'all' || to === viewer).map(({ event }) => event);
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
