import type { Preset } from '@standoff/rules';
import type { FilterMode } from './party.ts';

/** The body of `POST /api/rooms`. All of it may be left out. */
export interface NewRoom {
  readonly game?: string | undefined;
  readonly settings?: object | undefined;
  readonly preset?: Preset | undefined;
  readonly sharesControls?: boolean | undefined;
  readonly voting?: boolean | undefined;
  /** It names 64 players and not 16, and plays in heats when a game cannot seat them all. */
  readonly large?: boolean | undefined;
  readonly filter?: FilterMode | undefined;
}

/** `POST /api/rooms` answers 201 with this. */
export interface CreatedRoom {
  readonly code: string;
  readonly hostToken: string;
}

/** `GET /api/rooms/:code` answers 200 with this. */
export interface RoomSummary {
  readonly code: string;
  readonly game: string;
  readonly players: number;
  readonly playing: boolean;
  readonly locked: boolean;
  readonly full: boolean;
}

/** `GET /api/server` answers 200 with this. */
export interface ServerInfo {
  /** Names the web client that this server serves. A page of another build reloads itself. */
  readonly build: string;
  /**
   * Addresses at which phones can reach the server, likeliest first, each ending in a slash: the
   * public one, if there is one, and this machine's own, told only to a browser on this machine.
   */
  readonly addresses: readonly string[];
  /** The public URL that the server was given, or else its tunnel's address. */
  readonly publicAddress?: string;
  /** How the tunnel stands. With `byKey` there is none, but a key at the server's terminal starts one. */
  readonly sharing?: 'byKey' | 'starting' | 'up' | 'down';
  /** How long after its match a replay is kept. */
  readonly replayMs: number;
}

export const httpErrors = [
  'badRequest',
  'guestsOnly',
  'notFound',
  'tooLarge',
  'tooManyRequests',
  'tooManyRooms',
  'roomFull',
  'removed',
  'unavailable',
] as const;

/** The body of every refused request. */
export interface HttpError {
  readonly error: (typeof httpErrors)[number];
  readonly message: string;
  readonly field?: string;
}
