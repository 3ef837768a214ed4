import { type Client, CloseCode, getMessageBytes, Protocol } from '@colyseus/core';
import { NO_CROWD_MESSAGES, NO_PARTY_MESSAGES, type ServerMessages } from '@standoff/protocol';
import type { Connection } from '../table/connection.ts';
import type { Keys } from '../table/tokens.ts';
import type { GuardedSocket } from './guarded-socket.ts';

/** These say how things stand. Every other message is news, which a late listener does without. */
const lasting = new Set<string>([
  'identity',
  'secrets',
  'forecast',
  'heads',
  'story',
  'viewer',
  ...Object.keys(NO_CROWD_MESSAGES),
  ...Object.keys(NO_PARTY_MESSAGES),
]);

/** The last message of each type. Most go to many clients in a row, and are encoded only once. */
const encoded = new Map<string, { message: object | null; frame: Uint8Array }>();

function frameOf(type: string, message: object | null): Uint8Array {
  const last = encoded.get(type);
  if (last?.message === message) return last.frame;
  const frame = getMessageBytes.raw(Protocol.ROOM_DATA, type, message);
  encoded.set(type, { message, frame });
  return frame;
}

/** A Colyseus client, as a table sees it. */
export class ClientConnection implements Connection {
  readonly keys: Keys;
  readonly #client: Client;
  readonly #socket: GuardedSocket;
  /**
   * Until the client says that it is listening, only the latest message of each type is kept.
   * Colyseus would queue them all, and play last round's after this round's state.
   */
  #waiting: [type: string, message: object | null][] | null = [];

  constructor(client: Client, keys: Keys) {
    this.keys = keys;
    this.#client = client;
    this.#socket = client.ref as GuardedSocket;
    // The first frame is the acknowledgement. This hears it just before Colyseus sends the state.
    client.ref.once('message', () => {
      for (const [type, message] of this.#waiting ?? []) {
        client.raw(frameOf(type, message));
      }
      this.#waiting = null;
    });
  }

  get roundTripMs(): number {
    return this.#socket.heartbeat.roundTripMs;
  }

  set yields(yields: boolean) {
    this.#socket.outbox.yields = yields;
  }

  set canWait(canWait: boolean) {
    this.#socket.outbox.canWait = canWait;
  }

  hold(ms: number): void {
    this.#socket.outbox.hold(ms);
  }

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    if (!this.#waiting) this.#client.raw(frameOf(type, message));
    // Each `heats` message builds on the one before.
    else if (type === 'heats') this.#waiting.push([type, message]);
    else if (lasting.has(type))
      this.#waiting = [...this.#waiting.filter(([kept]) => kept !== type), [type, message]];
  }

  close(code: number = CloseCode.GOING_AWAY): void {
    this.#client.leave(code);
  }
}
