// What is said of an audience, and to it. A table has none until its host opens one.
import type { Seat } from '@standoff/rules';
import type { Question } from './options.ts';

/** Both are below `HEADS`. The look is the coat. */
export interface Face {
  readonly look: number;
  readonly head: number;
}

/** How many viewers have made each choice, the most popular first. */
export type Totals<Choice> = readonly (readonly [choice: Choice, viewers: number])[];

export interface CrowdTotals {
  /** The open predictions. */
  readonly bets: Readonly<Record<Question, Totals<Seat>>>;
  readonly games: Totals<string>;
  /** By the id of the words. */
  readonly lastWords: Totals<number>;
  readonly ghost: Totals<Seat>;
}

export interface Leader extends Face {
  readonly id: number;
  /** Null if they have none, or it may not be shown. */
  readonly name: string | null;
  readonly points: number;
  /** From 1. Equal points share a rank. */
  readonly rank: number;
}

/** A viewer, as the host finds them. The name is given even if nobody else may see it. */
export interface ViewerEntry extends Face {
  readonly id: number;
  readonly name: string | null;
  /** The name waits for the host's approval. */
  readonly isPending: boolean;
  readonly points: number;
  readonly reactions: number;
  readonly present: boolean;
  readonly muted: boolean;
  readonly removed: boolean;
}

/** A viewer, as they see themselves. Their points and predictions are in `forecast`. */
export interface ViewerIdentity extends Face {
  readonly id: number;
  readonly name: string | null;
  readonly isPending: boolean;
  readonly muted: boolean;
  /** Null until they have a point. */
  readonly rank: number | null;
  /** The game that they want next. */
  readonly vote: string | null;
  /** Whom they want the audience's ghost to haunt. */
  readonly haunt: Seat | null;
  /** Given once they have a place at the table. They join it by this code, with the same token. */
  readonly seatCode?: string;
}

/** Each is sent when it changes. Until then it is as in `NO_CROWD_MESSAGES`. */
export interface CrowdMessages {
  readonly crowd: { readonly size: number; readonly faces: readonly Face[] };
  readonly crowdTotals: CrowdTotals;
  readonly leaderboard: readonly Leader[];
}

export const NO_CROWD_MESSAGES: CrowdMessages = {
  crowd: { size: 0, faces: [] },
  crowdTotals: { bets: { falls: [], wins: [] }, games: [], lastWords: [], ghost: [] },
  leaderboard: [],
};
