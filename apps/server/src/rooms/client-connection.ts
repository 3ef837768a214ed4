import { type Client, CloseCode } from '@colyseus/core';
import type { ServerMessages } from '@standoff/protocol';
import type { Connection } from '../table/connection.ts';
import type { Keys } from '../table/tokens.ts';
import { encodeMessage } from './messages.ts';
import type { PacedSocket } from './paced-socket.ts';

/** These are news, which a late listener does without. Every other message says how things stand. */
const passing = new Set<keyof ServerMessages>(['events', 'talk', 'reactions']);

/** A Colyseus client, as a table sees it. */
export class ClientConnection implements Connection {
  readonly keys: Keys;
  readonly #client: Client;
  readonly #socket: PacedSocket;
  /**
   * Until the client says that it is listening, only the latest message of each type is kept.
   * Colyseus would queue them all, and play last round's after this round's state.
   */
  #held: Map<string, Buffer> | null = new Map();

  constructor(client: Client, keys: Keys) {
    this.keys = keys;
    this.#client = client;
    this.#socket = client.ref as PacedSocket;
    // The first frame is the acknowledgement. This hears it just before Colyseus sends the state.
    client.ref.once('message', () => {
      for (const frame of this.#held?.values() ?? []) client.raw(frame);
      this.#held = null;
      this.#socket.measure();
    });
  }

  get roundTripMs(): number {
    return this.#socket.roundTripMs;
  }

  set yields(yields: boolean) {
    this.#socket.yields = yields;
  }

  flush(): void {
    this.#socket.flush();
  }

  hold(ms: number): void {
    this.#socket.hold(ms);
  }

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    if (!this.#held) this.#socket.send(encodeMessage(type, message));
    else if (!passing.has(type)) this.#held.set(type, encodeMessage(type, message));
  }

  close(): void {
    this.#client.leave(CloseCode.GOING_AWAY);
  }
}
