import { type Client, Room, ServerError } from '@colyseus/core';
import { COMMAND, closeCodes, type Reply, type RoomSummary } from '@standoff/protocol';
import { TableState } from '@standoff/protocol/state';
import { type TableUpdate, TableWriter } from '@standoff/protocol/state-writer';
import type { Metrics } from '../metrics.ts';
import { hasRoomFor } from '../table/commands/connections.ts';
import { summaryOf } from '../table/publish/lobby-view.ts';
import { roleOf, type StoredState } from '../table/state.ts';
import { type Services, Table } from '../table/table.ts';
import type { Keys } from '../table/tokens.ts';
import { ClientConnection } from './client-connection.ts';

export const ROOM_TYPE = 'table';

/** A table as it looks from outside, to the holder of some keys. */
export interface RoomStatus {
  readonly summary: RoomSummary;
  /** The one of the keys by which a player or a host is known here, if any. */
  readonly memberKey: string | null;
  readonly hasRoom: boolean;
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
  override state = new TableState();
  override autoDispose = false;
  /** Patches go out as they happen. Turning the tick off would start a 60 Hz timer instead. */
  override patchRate = 2 ** 31 - 1;
  table!: Table;
  readonly #writer = new TableWriter(this.state);
  #options!: TableRoomOptions;

  override async onCreate(options: TableRoomOptions): Promise<void> {
    const { roomId, stored, services, onExpired } = options;
    this.#options = options;
    this.roomId = roomId;
    this.onMessage(COMMAND, (client: TableClient, message) => this.#answer(client, message));
    const expire = (): void => onExpired(this.disconnect(closeCodes.tableClosed));
    this.table = new Table(stored, services, this, expire);
    await this.table.open();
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

  override onDispose(): Promise<void> {
    return this.table.close();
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

  async #answer({ userData }: TableClient, message: unknown): Promise<Reply> {
    const { services, metrics } = this.#options;
    let reply: Reply = { ok: false, reason: 'serverFault' };
    try {
      if (userData) reply = await this.table.submit(userData, message);
    } catch (err) {
      services.log.error({ err, table: this.roomId }, 'fault in a room');
    }
    metrics.countReply(reply);
    return reply;
  }
}
