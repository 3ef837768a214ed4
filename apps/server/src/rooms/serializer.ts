import { type Client, ClientState, Protocol, type Serializer } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import type { LobbyView, MatchView } from '@standoff/protocol';
import { TableState } from '@standoff/protocol/state';
import { TableEncoder } from '@standoff/protocol/state-encoder';

const handshake = Reflection.encode(new Encoder(new TableState()));

/** Speaks the same protocol as Colyseus's own schema serializer, from a table's plain views. */
export class ViewSerializer implements Serializer<object> {
  readonly id = 'schema';
  readonly #encoder = new TableEncoder();

  /** The state is this serializer's own, and changes only through `show`. */
  reset(): void {}

  show(lobby: LobbyView, turn: number, match: MatchView | null, clients: Client[]): void {
    const changes = this.#encoder.patchTo(lobby, turn, match);
    if (!changes) return;
    const patch = frame(Protocol.ROOM_STATE_PATCH, changes);
    for (const client of clients) if (client.state === ClientState.JOINED) client.raw(patch);
  }

  handshake(): Uint8Array {
    return handshake;
  }

  getFullState(): Uint8Array {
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
