import type { Countdown, Narrator, Pace, Seat, Settings } from '@standoff/rules';
import type { Evening } from './evening.ts';
import type { TalkMode, Theme } from './options.ts';

export interface PlayerView {
  readonly id: number;
  readonly name: string;
  /** Their head and coat: below the table's `places`, and not shared with anyone at the table. */
  readonly look: number;
  readonly present: boolean;
  /** Watches the next match instead of playing it. */
  readonly sittingOut: boolean;
  /** Has a seat in the next match. When not all fit: those who are here, by how long they have waited. */
  readonly upNext: boolean;
  readonly muted: boolean;
  /** Another device is asking for this seat. */
  readonly claimed: boolean;
  /** Has the host's controls on their own device. */
  readonly host: boolean;
  /** A bot's level; null for a person. */
  readonly bot: string | null;
  /** The match waits for them to read its explanation. */
  readonly learning: boolean;
}

/** Whoever holds a seat in a match. It keeps its name and look if they leave. */
export interface SeatView {
  /** Null while the seat is abandoned. */
  readonly player: number | null;
  readonly name: string;
  readonly look: number;
}

/**
 * Why play stands still: the `host` asked, the server had a `restart` or slept, the table is `empty`,
 * `storage` failed, or players are reading the `lesson`.
 */
export type PauseReason = 'host' | 'restart' | 'empty' | 'storage' | 'lesson';

/** Match time is the server's clock less `origin`, or stands at `pausedAt`. */
export type MatchClock =
  { readonly origin: number } | { readonly pausedAt: number; readonly reason: PauseReason };

export interface MatchView {
  readonly seats: readonly SeatView[];
  /** The game's public view. */
  readonly view: object;
  readonly clock: MatchClock;
  readonly countdown: Countdown | null;
  /** Null until the match is over. */
  readonly winners: readonly Seat[] | null;
  /** Who foresaw the last fall, or the winner: players' ids, and how many watchers with no name. */
  readonly seers: { readonly players: readonly number[]; readonly others: number };
}

/** All that everyone at a table may know, as plain data. */
export interface TableView {
  readonly code: string;
  /** Rises with each turn of a match, and as a match starts or ends. It never goes back. */
  readonly turn: number;
  /** Clockwise. */
  readonly players: readonly PlayerView[];
  readonly game: string;
  readonly settings: Settings;
  readonly pace: Pace;
  /** The host's choice. */
  readonly narrator: Narrator;
  /** The automatic narrator is standing in for a host who is away. */
  readonly standIn: boolean;
  /** The host has been away so long that any player may take the controls. */
  readonly hostless: boolean;
  readonly locked: boolean;
  /** Newcomers wait for the host to let them in. */
  readonly approval: boolean;
  /** Screens must not show the code, for the table is being streamed. */
  readonly codeHidden: boolean;
  readonly talk: TalkMode;
  readonly theme: Theme;
  /** The hash of the server's seed for the next match. */
  readonly commitment: string;
  readonly evening: Evening;
  /** A big screen that the table can hear is connected, so the phones need not play the sound. */
  readonly stageAudible: boolean;
  readonly match: MatchView | null;
}

/** The part of a table's view that a move leaves as it is. */
export type LobbyView = Omit<TableView, 'turn' | 'match'>;
