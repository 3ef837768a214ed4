import { type Client, ClientState, Protocol, type Serializer } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import type { LobbyView, MatchView } from '@standoff/protocol';
import { TableState, TableWriter } from '@standoff/protocol/state';

/** Encoding is synchronous, so every room can use this one buffer. */
const scratch = new Uint8Array(256 * 1024);
const handshake = Reflection.encode(new Encoder(new TableState()));

/**
 * Speaks the same protocol as Colyseus's own schema serializer. That one keeps two buffers for
 * each room and sends slices of them, which the next patch overwrites under a slow socket.
 */
export class ViewSerializer implements Serializer<object> {
  readonly id = 'schema';
  readonly #writer = new TableWriter();
  readonly #encoder = new Encoder(this.#writer.state);

  constructor() {
    this.#encoder.sharedBuffer = scratch;
  }

  /** The state is this serializer's own, and changes only through `write`. */
  reset(): void {}

  write(lobby: LobbyView, turn: number, match: MatchView | null): void {
    this.#writer.write(lobby, turn, match);
  }

  handshake(): Uint8Array {
    return handshake;
  }

  getFullState(): Uint8Array {
    return frame(Protocol.ROOM_STATE, this.#encoder.encodeAll({ offset: 1 }));
  }

  applyPatches(clients: Client[]): boolean {
    if (!this.#encoder.hasChanges) return false;
    const patch = frame(Protocol.ROOM_STATE_PATCH, this.#encoder.encode({ offset: 1 }));
    this.#encoder.discardChanges();
    for (const client of clients) if (client.state === ClientState.JOINED) client.raw(patch);
    return true;
  }
}

function frame(code: number, encoded: Uint8Array): Buffer {
  const copy = Buffer.from(encoded);
  copy[0] = code;
  return copy;
}
