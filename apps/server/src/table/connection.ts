import type { ServerMessages } from '@standoff/protocol';
import type { Sender } from './decision.ts';
import { playerWithKey, type TableRecord } from './record.ts';
import type { Keys } from './tokens.ts';

/** Anything that sits at a table or watches it. The table does not know how it is reached. */
export interface Connection {
  readonly keys: Keys;
  /** As the server has measured it; 0 until then. */
  readonly roundTripMs: number;
  /** It is one of a large crowd, and may be served a little after the players. */
  yields: boolean;
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** Sends now what would otherwise go when the job ends. */
  flush(): void;
  /** Keeps back, in order, whatever is sent to it for this long. */
  hold(ms: number): void;
  close(): void;
}

export function senderOf(record: TableRecord, keys: Keys): Sender {
  const player = playerWithKey(record, keys.seat);
  const holdsHostToken = keys.host !== null && keys.host === record.hostKey;
  return { key: keys.seat, player, host: holdsHostToken || player?.host === true };
}

export function belongs(record: TableRecord, keys: Keys): boolean {
  const { player, host } = senderOf(record, keys);
  return host || player !== undefined;
}
