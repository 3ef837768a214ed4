import type { DeedKind } from '@standoff/rules';

/** One person's evening. It stays when they leave, and is theirs again if their name returns. */
export interface TallyRow {
  readonly player: number;
  readonly name: string;
  readonly look: number;
  readonly isBot: boolean;
  readonly played: number;
  readonly wins: number;
  /** Points for predictions, which are kept apart from wins. */
  readonly foresight: number;
  readonly deeds: Readonly<Partial<Record<DeedKind, number>>>;
}

export interface PastMatch {
  /** From 1, in this evening. */
  readonly number: number;
  readonly game: string;
  /** Players' ids. */
  readonly winners: readonly number[];
  /** The match can be watched again at `/replay/ID`. */
  readonly replay: string;
}

/** All that a table has finished since it was opened, or since the host began a new evening. */
export interface Evening {
  /** The host has called for the awards. */
  readonly closed: boolean;
  /** In no order. */
  readonly tally: readonly TallyRow[];
  /** The latest `MAX_PAST_MATCHES`, oldest first. */
  readonly matches: readonly PastMatch[];
}
