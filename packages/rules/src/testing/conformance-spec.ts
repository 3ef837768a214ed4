import type { AddressedEvent, Game, GameTypes, Match, Random, Seat } from '../engine/index.ts';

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
