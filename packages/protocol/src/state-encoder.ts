import { Encoder } from '@colyseus/schema';
import { TableState } from './state.ts';
import { TableWriter } from './state-writer.ts';
import type { LobbyView, MatchView } from './table-view.ts';

/** @deprecated Use a `TableWriter` on a room's state, and let Colyseus encode it. */
export class TableEncoder {
  readonly #encoder = new Encoder(new TableState());
  readonly #writer = new TableWriter(this.#encoder.state);

  /** The changes since the last view, or null if there are none. */
  patchTo(lobby: LobbyView, turn: number, match: MatchView | null): Uint8Array | null {
    this.#writer.write({ lobby, turn, match });
    const patch = this.#encoder.hasChanges ? this.#encoder.encode() : null;
    this.#encoder.discardChanges();
    return patch;
  }

  whole(): Uint8Array {
    return this.#encoder.encodeAll();
  }
}
