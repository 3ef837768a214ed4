import type { GameTypes, Seat } from '@standoff/rules';
import type { Sound } from './sound.ts';
import type { Tune } from './tune.ts';

/**
 * How one game sounds and feels. A neighbour can hear a phone ring or buzz, so none of this is
 * given a private view, and an event that is told to one seat alone must be silent.
 */
export interface GameSounds<T extends GameTypes = GameTypes> {
  readonly tune: Tune;
  /** The sting for the winner. */
  readonly victory: Sound;
  /** From 0 to 1, or null for the held breath, in which the tune stops. */
  tension(view: T['publicView']): number | null;
  ofEvent(event: T['event']): Sound;
  /** As a turn begins, for what has no event of its own. */
  ofTurn(view: T['publicView']): Sound;
  /** A seat's phone buzzes when either of these rises. */
  gunsOn(view: T['publicView'], seat: Seat): number;
  wounds(view: T['publicView'], seat: Seat): number;
}
