import type { ServerMessages } from '@standoff/protocol';
import type { Keys } from './tokens.ts';

/** Anything that sits at a table or watches it. The table does not know how it is reached. */
export interface Connection {
  readonly keys: Keys;
  /** As the server has measured it; 0 until then. */
  readonly roundTripMs: number;
  /** It is one of a large crowd, and may be served a little after the players. */
  yields: boolean;
  /** While this is set, what is sent to it may be written a little later, or with its next message. */
  canWait: boolean;
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** Keeps back, in order, whatever is sent to it for this long. */
  hold(ms: number): void;
  /** Without one of the `closeCodes`, the device is free to come back. */
  close(code?: number): void;
}
