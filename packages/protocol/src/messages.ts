import type { Typed } from '@standoff/rules';

/** The one message that clients send, as a request: a `Command`, answered by a `Reply`. */
export const COMMAND = 'command';

/** Who a connection is. */
export interface Identity {
  readonly player: number | null;
  readonly host: boolean;
  /** Why it has no player, when there is something to say. */
  readonly notice: 'claimPending' | 'claimDenied' | 'seatMoved' | 'kicked' | null;
}

/** A seat's private view, which holds from `turn` until the next one is sent. */
export interface Secrets {
  readonly turn: number;
  /** Null when the connection has no seat in a match. */
  readonly view: object | null;
}

/**
 * What the server sends to one connection. `identity` and `secrets` come on joining and then only
 * when they change, ahead of the public patch that they belong to. `events` come after it.
 */
export interface ServerMessages {
  readonly identity: Identity;
  readonly secrets: Secrets;
  readonly events: readonly Typed[];
}

/** WebSocket close codes after which a client must not come back by itself. */
export const closeCodes = { tableClosed: 4404 } as const;
