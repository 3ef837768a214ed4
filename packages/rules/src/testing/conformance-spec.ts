import {
  type AddressedEvent,
  allSeats,
  type Game,
  type GameTypes,
  type Match,
  type Random,
  type Seat,
} from '../engine/index.ts';

/** What a game tells the conformance suite about itself. */
export interface ConformanceSpec<T extends GameTypes> {
  readonly game: Game<T>;
  /** How many whole matches to check at every step. 60 unless given. */
  readonly matches?: number;
  /**
   * Actions to try from everyone, legal or not. Those that are not listed choices must be refused.
   */
  probes(state: T['state'], seats: number): readonly T['action'][];
  /** The same position, with all that the viewer cannot know dealt afresh. Null is the narrator. */
  redeal(state: T['state'], viewer: Seat | null, random: Random): T['state'];
  /** Throws unless the game's own invariants hold, given all the events so far. */
  invariants(match: Match<T>, events: readonly AddressedEvent<T['event']>[]): void;
}

/** Left out, the probes are everyone's choices, which are then tried from every other seat. */
export type OwnSpec<T extends GameTypes> = Partial<ConformanceSpec<T>> &
  Pick<ConformanceSpec<T>, 'game' | 'redeal'>;

export function withDefaults<T extends GameTypes>(own: OwnSpec<T>): ConformanceSpec<T> {
  const { choices, publicView, privateView } = own.game;
  return {
    probes: (state, seats) =>
      allSeats(seats).flatMap((seat) => choices(publicView(state), privateView(state, seat), seat)),
    invariants: () => undefined,
    ...own,
  };
}
