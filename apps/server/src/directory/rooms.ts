import type { RoomSummary } from '@standoff/protocol';
import type { StoredState } from '../table/state.ts';
import type { Keys } from '../table/tokens.ts';

/** A table as it looks from outside, to the holder of some keys. */
export interface RoomStatus {
  readonly summary: RoomSummary;
  /** The one of the keys by which a player or a host is known here, if any. */
  readonly memberKey: string | null;
  readonly hasRoom: boolean;
}

/** A room that this process runs. */
export interface LocalRoom {
  readonly id: string;
  /** Gives what a client needs in order to open its socket. */
  reserve(keys: Keys): Promise<object>;
  /** Stops the table where it stands. What is stored stays. */
  stop(): Promise<void>;
  disconnect(): void;
}

/** Puts each table in a room that sockets can join. */
export interface Rooms {
  /** The promise that `onExpired` is given resolves once the room's id is free again. */
  open(
    roomId: string,
    stored: StoredState,
    onExpired: (disposed: Promise<unknown>) => void,
  ): Promise<LocalRoom>;
  /** These two reach a room in any process, and reject with `Unavailable` if it does not answer. */
  status(roomId: string, keys: Keys): Promise<RoomStatus>;
  reserveElsewhere(roomId: string, keys: Keys): Promise<object>;
}
