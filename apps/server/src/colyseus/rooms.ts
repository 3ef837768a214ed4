import { CloseCode, matchMaker } from '@colyseus/core';
import type { Rooms } from '../directory/rooms.ts';
import type { Metrics } from '../metrics.ts';
import { Unavailable } from '../store/store.ts';
import type { Services } from '../table/table.ts';
import { TableRoom, type TableRoomOptions } from './table-room.ts';

const ROOM_TYPE = 'table';
const ANSWER_WITHIN_MS = 1_000;

export function colyseusRooms(services: Services, metrics: Metrics): Rooms {
  matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
  return {
    async open(roomId, stored, onExpired) {
      const options: TableRoomOptions = { roomId, stored, services, metrics, onExpired };
      const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, options);
      const room = matchMaker.getLocalRoomById(roomId) as TableRoom;
      return {
        id: roomId,
        reserve: (keys) => matchMaker.reserveSeatFor(listing, keys),
        stop: () => room.table.close(),
        disconnect: () => void room.disconnect(CloseCode.SERVER_SHUTDOWN),
      };
    },
    status: (roomId, keys) =>
      matchMaker
        .remoteRoomCall<TableRoom, 'status'>(roomId, 'status', [keys], ANSWER_WITHIN_MS)
        .catch(noAnswer),
    reserveElsewhere: (roomId, keys) => matchMaker.joinById(roomId, keys).catch(noAnswer),
  };
}

/** Colyseus's own error quotes the keys. */
function noAnswer(): never {
  throw new Unavailable("the table's process did not answer");
}
