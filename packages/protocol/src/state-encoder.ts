import { Encoder } from '@colyseus/schema';
import { isSameData } from './same-data.ts';
import { TableState } from './state.ts';
import { writeTable } from './state-writer.ts';
import type { LobbyView, MatchView } from './table-view.ts';

/** @deprecated Use `writeTable` on a room's state, and let Colyseus encode it. */
export class TableEncoder {
  readonly #encoder = new Encoder(new TableState());
  #lobby: LobbyView | undefined;

  /** The changes since the last view, or null if there are none. */
  patchTo(lobby: LobbyView, turn: number, match: MatchView | null): Uint8Array | null {
    const changed = isSameData(lobby, this.#lobby) ? null : lobby;
    writeTable(this.#encoder.state, { lobby: changed, turn, match });
    this.#lobby = lobby;
    const patch = this.#encoder.hasChanges ? this.#encoder.encode() : null;
    this.#encoder.discardChanges();
    return patch;
  }

  whole(): Uint8Array {
    return this.#encoder.encodeAll();
  }
}
