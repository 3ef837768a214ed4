import type { Seat } from './seats.ts';
import type { GameTypes } from './types.ts';

/** Something that the narrator could remark on, and whom it is about. */
export interface StoryNotice<Topic extends string = string> {
  readonly topic: Topic;
  readonly seats: readonly Seat[];
}

/** A one-tap line that a seat has said. */
export interface Claim {
  readonly seat: Seat;
  readonly line: string;
  readonly to: Seat | null;
}

/** All that the narrator is shown of one step. None of it is secret. */
export interface PublicStep<T extends GameTypes> {
  readonly view: T['publicView'];
  readonly events: readonly T['event'][];
  /** Whether this step began a turn. */
  readonly isNewTurn: boolean;
  /** What has been said in this round, oldest first. */
  readonly claims: readonly Claim[];
}

export interface Noticed<Topic extends string, Memory> {
  readonly memory: Memory;
  readonly notices: readonly StoryNotice<Topic>[];
}

/** How a game's narrator finds the story in a match. */
export interface Storyteller<
  T extends GameTypes = GameTypes,
  Topic extends string = string,
  Memory = unknown,
> {
  /** How many lines each topic has, from the most remarkable topic to the plainest. */
  readonly topics: Readonly<Record<Topic, number>>;
  /** What it remembers as a match opens. */
  readonly memory: Memory;
  /** What was said stops counting when this changes. */
  roundOf(view: T['publicView']): string | number;
  /** Everything that is true of a step, in any order. */
  notice(memory: Memory, step: PublicStep<T>): Noticed<Topic, Memory>;
}
