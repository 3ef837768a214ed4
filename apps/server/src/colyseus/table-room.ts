import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import {
  audienceCommand,
  COMMAND,
  closeCodes,
  type Reply,
  type RoomSummary,
} from '@standoff/protocol';
import type { TableState } from '@standoff/protocol/state';
import { type TableUpdate, TableWriter } from '@standoff/protocol/state-writer';
import { Audience } from '../audience/audience.ts';
import type { Metrics } from '../metrics.ts';
import { Unavailable } from '../store/store.ts';
import { hasRoomFor } from '../table/commands/connections.ts';
import { summaryOf } from '../table/publish/lobby-view.ts';
import { roleOf, type StoredState } from '../table/state.ts';
import { type Services, Table } from '../table/table.ts';
import type { Keys } from '../table/tokens.ts';
import { type AudienceRoom, openAudienceRoom } from './audience-room.ts';
import { ClientConnection } from './client-connection.ts';
import { newRoomState } from './room-state.ts';

export const ROOM_TYPE = 'table';

const forAudience = new Set<unknown>(audienceCommand.options.map(({ shape }) => shape.type.value));

/** A table as it looks from outside, to the holder of some keys. */
export interface RoomStatus {
  readonly summary: RoomSummary;
  /** The one of the keys by which a player or a host is known here, if any. */
  readonly memberKey: string | null;
  readonly hasRoom: boolean;
  /** The host has removed this viewer. */
  readonly isRemoved?: boolean;
}

export interface TableRoomOptions {
  readonly roomId: string;
  readonly stored: StoredState;
  readonly services: Services;
  readonly metrics: Metrics;
  /** The promise resolves once Colyseus has let go of the room's id. */
  onExpired(disposed: Promise<unknown>): void;
}

type TableClient = Client<{ userData: ClientConnection }>;

/** The Colyseus room of one table. It passes commands in, and the public state out. */
export class TableRoom extends Room<{ state: TableState; client: TableClient }> {
  override autoDispose = false;
  /** Patches go out as they happen. Turning the tick off would start a 60 Hz timer instead. */
  override patchRate = 2 ** 31 - 1;
  table!: Table;
  #writer!: TableWriter;
  #options!: TableRoomOptions;
  /** Most tables never have one. */
  #audience: Audience | undefined;
  #audienceRoom: AudienceRoom | undefined;

  override async onCreate(options: TableRoomOptions): Promise<void> {
    const { roomId, stored, services, onExpired } = options;
    this.#options = options;
    this.roomId = roomId;
    this.state = newRoomState(stored.record.places);
    this.#writer = new TableWriter(this.state);
    this.onMessage(COMMAND, (client: TableClient, message) => this.#answer(client, message));
    const expire = (): void => {
      const rooms = [this.#audienceRoom, this];
      onExpired(Promise.all(rooms.map((room) => room?.disconnect(closeCodes.tableClosed))));
    };
    this.table = new Table(stored, services, this, expire);
    await this.table.open();
    if (stored.record.audience) await this.#needAudience().restore();
  }

  override async onJoin(client: TableClient, keys: Keys): Promise<void> {
    client.userData = new ClientConnection(client, keys);
    const reply = await this.table.connect(client.userData);
    if (reply.ok) return;
    throw reply.reason === 'tableFull'
      ? new ServerError(429, 'This table has no room for more spectators.')
      : new ServerError(503, 'This table is not open.');
  }

  override async onLeave({ userData }: TableClient): Promise<void> {
    if (userData) await this.table.disconnect(userData);
  }

  override async onDispose(): Promise<void> {
    await this.stop();
    await this.#audienceRoom?.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  async stop(): Promise<void> {
    await Promise.all([this.table.close(), this.#audience?.close()]);
  }

  show(update: TableUpdate): void {
    this.#writer.write(update);
    this.broadcastPatch();
  }

  /** Any process may ask this, through Colyseus's presence. */
  status(keys: Keys): RoomStatus {
    const { state } = this.table;
    const { player, host } = roleOf(state.record, keys);
    return {
      summary: summaryOf(state),
      memberKey: player?.key ?? (host ? keys.host : null),
      hasRoom: hasRoomFor(state, keys, this.#options.services.limits),
    };
  }

  audienceStatus(watchCode: string, keys: Keys): RoomStatus | null {
    const { audience } = this.table.state.record;
    if (!audience?.isOpen || audience.watchCode !== watchCode) return null;
    const admission = this.#audience?.admission(keys);
    if (!admission) throw new Unavailable('the audience is not running');
    const summary = {
      ...summaryOf(this.table.state),
      code: watchCode,
      locked: false,
      full: !admission.hasRoom,
    };
    return { summary, ...admission };
  }

  #needAudience(): Audience {
    const { services, metrics } = this.#options;
    this.#audience ??= new Audience(this.table, services, async (audience, watchCode) => {
      const { code, places } = this.table.state.record;
      const roomId = this.roomId.replace(code, watchCode);
      this.#audienceRoom = await openAudienceRoom({ roomId, places, audience, metrics });
      return this.#audienceRoom;
    });
    return this.#audience;
  }

  async #answer({ userData }: TableClient, message: unknown): Promise<Reply> {
    const { services, metrics } = this.#options;
    let reply: Reply = { ok: false, reason: 'serverFault' };
    try {
      const isForAudience = forAudience.has((message as { type?: unknown } | null)?.type);
      if (userData && isForAudience)
        reply = await this.#needAudience().submitAsHost(userData, message);
      else if (userData) reply = await this.table.submit(userData, message);
    } catch (err) {
      services.log.error({ err, table: this.roomId }, 'fault in a room');
    }
    metrics.countReply(reply);
    return reply;
  }
}
