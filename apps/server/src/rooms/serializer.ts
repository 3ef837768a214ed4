import { type Client, Protocol, type Serializer } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import type { LobbyView, MatchView } from '@standoff/protocol';
import { TableState } from '@standoff/protocol/state';
import { TableEncoder } from '@standoff/protocol/state-encoder';
import type { PacedSocket } from './paced-socket.ts';

const handshake = Reflection.encode(new Encoder(new TableState()));

/** Speaks the same protocol as Colyseus's own schema serializer, from a table's plain views. */
export class ViewSerializer implements Serializer<object> {
  readonly id = 'schema';
  readonly #encoder = new TableEncoder();
  /** Those who have had the whole state, and so need every patch. */
  #followers: readonly PacedSocket[] = [];

  /** The state is this serializer's own, and changes only through `show`. */
  reset(): void {}

  show(lobby: LobbyView, turn: number, match: MatchView | null): void {
    const changes = this.#encoder.patchTo(lobby, turn, match);
    if (!changes) return;
    const patch = frame(Protocol.ROOM_STATE_PATCH, changes);
    for (const socket of this.#followers) socket.send(patch);
  }

  forget({ ref }: Client): void {
    this.#followers = this.#followers.filter((socket) => socket !== ref);
  }

  handshake(): Uint8Array {
    return handshake;
  }

  /** Colyseus calls this as a client begins to listen, so from here on it gets the patches. */
  getFullState(client?: Client): Uint8Array {
    if (client) this.#followers = this.#followers.concat(client.ref as PacedSocket);
    return frame(Protocol.ROOM_STATE, this.#encoder.whole());
  }

  /** Nothing is ever left for Colyseus to send. */
  applyPatches(): boolean {
    return false;
  }
}

function frame(code: number, encoded: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(1 + encoded.length);
  bytes[0] = code;
  bytes.set(encoded, 1);
  return bytes;
}
