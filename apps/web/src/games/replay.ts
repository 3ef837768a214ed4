import type { GameTypes, Seat } from '@standoff/rules';
import type { Cast } from '../ui/cast.ts';

/** All that one seat knew at one moment. */
export interface Observation<T extends GameTypes> {
  readonly view: T['publicView'];
  readonly mine: T['privateView'];
  readonly seat: Seat;
}

/** One of a game's lines, as it was said. */
export interface Claim<T extends GameTypes> {
  readonly line: string;
  readonly to: Seat | undefined;
  /** The table at the time. */
  readonly view: T['publicView'];
}

/** What a replay can tell of a game once nothing is secret. Live play never loads it. */
export interface ReplayNotes<T extends GameTypes = GameTypes> {
  /** What a seat knew and the table did not, each in a few words. */
  secrets(observation: Observation<T>, cast: Cast): readonly string[];
  /** The public view with every seat's secrets laid on the table. It is only for drawing. */
  faceUp(view: T['publicView'], secrets: readonly T['privateView'][]): T['publicView'];
  /** Whether a claim was false. Given null, it is asked again of the speaker's next sight. */
  isLie(claim: Claim<T>, observation: Observation<T>): boolean | null;
  /** A bluff that is made with a gun and no words, while it lasts. */
  feint?(observation: Observation<T>): string | null;
}
