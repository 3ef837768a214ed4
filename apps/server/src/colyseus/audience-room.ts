import { type Client, matchMaker, Room, ServerError } from '@colyseus/core';
import { COMMAND, type Reply } from '@standoff/protocol';
import type { TableState } from '@standoff/protocol/state';
import { type TableUpdate, TableWriter } from '@standoff/protocol/state-writer';
import type { Audience } from '../audience/audience.ts';
import type { Metrics } from '../metrics.ts';
import { type Keys, newToken } from '../table/tokens.ts';
import { ClientConnection } from './client-connection.ts';
import { newRoomState } from './room-state.ts';

export const AUDIENCE_ROOM_TYPE = 'audience';

interface AudienceRoomOptions {
  readonly roomId: string;
  readonly places: number;
  readonly audience: Audience;
  readonly metrics: Metrics;
}

type ViewerClient = Client<{ userData: ClientConnection }>;

/** The Colyseus room of a table's viewers. Neither its id nor its state holds the seat code. */
export class AudienceRoom extends Room<{ state: TableState; client: ViewerClient }> {
  override autoDispose = false;
  /** The audience says when to patch. Turning the tick off would start a 60 Hz timer instead. */
  override patchRate = 2 ** 31 - 1;
  #writer!: TableWriter;
  #audience!: Audience;

  override onCreate({ roomId, places, audience, metrics }: AudienceRoomOptions): void {
    this.roomId = roomId;
    this.state = newRoomState(places);
    this.#writer = new TableWriter(this.state);
    this.#audience = audience;
    this.onMessage(COMMAND, async ({ userData }: ViewerClient, message): Promise<Reply> => {
      if (!userData) return { ok: false, reason: 'serverFault' };
      const reply = await audience.submit(userData, message);
      metrics.countReply(reply);
      return reply;
    });
  }

  override onJoin(client: ViewerClient, keys: Keys): void {
    // Without a token, a viewer is somebody for as long as the connection lasts.
    const seat = keys.seat ?? newToken();
    client.userData = new ClientConnection(client, { ...keys, seat, host: null });
    if (!this.#audience.connect(client.userData)) {
      throw new ServerError(429, 'This table has no room for more spectators.');
    }
  }

  override onLeave({ userData }: ViewerClient): void {
    if (userData) this.#audience.disconnect(userData);
  }

  show(update: TableUpdate): void {
    this.#writer.write(update);
    this.broadcastPatch();
  }
}

export async function openAudienceRoom(options: AudienceRoomOptions): Promise<AudienceRoom> {
  await matchMaker.handleCreateRoom(AUDIENCE_ROOM_TYPE, options);
  return matchMaker.getLocalRoomById(options.roomId) as AudienceRoom;
}
