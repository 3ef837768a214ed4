import { CloseCode, matchMaker } from '@colyseus/core';
import { Unavailable } from '../store/store.ts';
import type { Keys } from '../table/tokens.ts';
import { ROOM_TYPE, type RoomStatus, type TableRoom, type TableRoomOptions } from './table-room.ts';

const ANSWER_WITHIN_MS = 1_000;

/** A room that this process runs. */
export interface LocalRoom {
  readonly id: string;
  /** Gives what a client needs in order to open its socket. */
  reserve(keys: Keys): Promise<object>;
  /** Stops the table where it stands. What is stored stays. */
  stop(): Promise<void>;
  disconnect(): void;
}

export async function openRoom(options: TableRoomOptions): Promise<LocalRoom> {
  const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, options);
  const room = matchMaker.getLocalRoomById(options.roomId) as TableRoom;
  return {
    id: options.roomId,
    reserve: (keys) => matchMaker.reserveSeatFor(listing, keys),
    stop: () => room.stop(),
    disconnect: () => void room.disconnect(CloseCode.SERVER_SHUTDOWN),
  };
}

/** Reaches a room in any process. */
export function statusOf(roomId: string, keys: Keys): Promise<RoomStatus> {
  return matchMaker
    .remoteRoomCall<TableRoom, 'status'>(roomId, 'status', [keys], ANSWER_WITHIN_MS)
    .catch(noAnswer);
}

/** Null unless the table in that room is open to an audience by this code. */
export function audienceStatusOf(
  roomId: string,
  watchCode: string,
  keys: Keys,
): Promise<RoomStatus | null> {
  return matchMaker
    .remoteRoomCall<TableRoom, 'audienceStatus'>(
      roomId,
      'audienceStatus',
      [watchCode, keys],
      ANSWER_WITHIN_MS,
    )
    .catch(noAnswer);
}

export function reserveById(roomId: string, keys: Keys): Promise<object> {
  return matchMaker.joinById(roomId, keys).catch(noAnswer);
}

/** Colyseus's own error quotes the keys. */
function noAnswer(): never {
  throw new Unavailable("the table's process did not answer");
}
