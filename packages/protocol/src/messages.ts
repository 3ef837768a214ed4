import type { Seat, Typed, Words } from '@standoff/rules';
import type { CrowdMessages, ViewerIdentity } from './audience.ts';
import { firstHeads } from './heads.ts';
import type { HeatsMessage } from './heats.ts';
import { MAX_PLAYERS } from './limits.ts';
import type { Question, Reaction } from './options.ts';
import type { Cork, Epitaph, PartyMessages } from './party.ts';
import type { StoryView } from './story.ts';

/** The one message that clients send, as a request: a `Command`, answered by a `Reply`. */
export const COMMAND = 'command';

/** Who a connection is. */
export interface Identity {
  readonly player: number | null;
  readonly host: boolean;
  /** Why it has no player, when there is something to say. */
  readonly notice:
    | 'claimPending'
    | 'claimDenied'
    | 'seatMoved'
    | 'kicked'
    | 'joinPending'
    | 'joinDenied'
    | null;
  /** The new name that this player has asked for, while the host has yet to answer. */
  readonly pendingName?: string;
  /** The ids of the players whose seats are claimed, and whose claims this connection may answer. */
  readonly claims?: readonly number[];
  /** Who is waiting for the host's answer. Only the host is told. */
  readonly applicants?: readonly Applicant[];
  /** The nameless watchers who have reacted, or are muted. Only the host is told. */
  readonly watchers?: readonly Watcher[];
}

/** A newcomer who asks for a place, or a player who asks for another name. */
export interface Applicant {
  readonly id: number;
  readonly name: string;
  /** The player's present name. A newcomer has none. */
  readonly was?: string;
}

export interface Watcher {
  /** Names the watcher's connection in `muteWatcher`. */
  readonly id: number;
  readonly reactions: number;
  readonly muted: boolean;
}

/** A seat, and so its secrets, went to another device of the same name, or `to` someone else. */
export interface SeatMove {
  readonly name: string;
  readonly to?: string;
}

/** One watcher's open predictions, and how the earlier ones went. */
export interface Forecast {
  readonly picks: Readonly<Partial<Record<Question, Seat>>>;
  /** For the whole evening, this match included. */
  readonly points: number;
  /** The last one to be settled in this match. */
  readonly last: {
    readonly question: Question;
    readonly seat: Seat;
    readonly right: boolean;
  } | null;
}

export const NO_FORECAST: Forecast = { picks: {}, points: 0, last: null };

export interface Said {
  readonly player: number;
  readonly words: Words;
}

/** A seat's private view, which holds from `turn` until the next one is sent. */
export interface Secrets {
  readonly turn: number;
  /** Null when the connection has no seat in a match. */
  readonly view: object | null;
}

export const DEFAULT_HEADS: readonly number[] = firstHeads(MAX_PLAYERS);

/**
 * What the server sends to one connection. `identity` and `secrets` come on joining and then only
 * when they change, ahead of the public patch that they belong to. `events` come after it.
 */
export interface ServerMessages extends PartyMessages, CrowdMessages {
  readonly identity: Identity;
  /** Only to someone who joined with a watch code. */
  readonly viewer: ViewerIdentity;
  readonly secrets: Secrets;
  readonly events: readonly Typed[];
  /** When it changes. Until then it is `NO_FORECAST`. */
  readonly forecast: Forecast;
  /** When they change. Until then they are `DEFAULT_HEADS`. */
  readonly heads: readonly number[];
  /** Like `secrets`, but only while there is a match. */
  readonly story: StoryView;
  /** In a match in heats it takes the place of `story`, and holds the heats' own views. */
  readonly heats: HeatsMessage;
  readonly talk: Said;
  /** How many of each have come since the last batch. */
  readonly reactions: Readonly<Partial<Record<Reaction, number>>>;
  readonly seatMoved: SeatMove;
  readonly cork: Cork;
  /** The last words of those who have just fallen for the first time in this match. */
  readonly epitaphs: readonly Omit<Epitaph, 'id'>[];
  /** The server's clock. It is sent every 10 s. */
  readonly time: { readonly now: number };
}

/** WebSocket close codes after which a client must not come back by itself. */
export const closeCodes = { viewerRemoved: 4403, tableClosed: 4404 } as const;
