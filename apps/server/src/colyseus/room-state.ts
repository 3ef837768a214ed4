import { Encoder } from '@colyseus/schema';
import { MAX_PLAYERS } from '@standoff/protocol';
import { TableState } from '@standoff/protocol/state';

/** A state that outgrows its buffers is still sent whole, at the cost of a warning. A league of 64 is the largest. */
const BUFFER_BYTES = { plain: 8 * 1024, large: 96 * 1024 };

/**
 * Give it to a room at once: Colyseus then makes the room's two buffers, of the size last set.
 * So thousands of plain tables do not pay for what a large one needs.
 */
export function newRoomState(places: number): TableState {
  Encoder.BUFFER_SIZE = places > MAX_PLAYERS ? BUFFER_BYTES.large : BUFFER_BYTES.plain;
  return new TableState();
}
