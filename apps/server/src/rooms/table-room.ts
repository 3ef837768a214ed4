import { type Client, Room, ServerError } from '@colyseus/core';
import { COMMAND, closeCodes, type Reply, type RoomSummary } from '@standoff/protocol';
import type { Logger } from 'pino';
import type { Table } from '../table/table.ts';
import type { Keys } from '../table/tokens.ts';
import { ClientConnection } from './client-connection.ts';
import { ViewSerializer } from './serializer.ts';

export interface TableRoomOptions {
  readonly table: Table;
  readonly roomId: string;
  readonly log: Logger;
  /** The promise resolves once Colyseus has let go of the code. */
  onExpired(disposed: Promise<unknown>): void;
}

/** A table as it looks from outside, to the holder of some keys. */
export interface Glance {
  readonly summary: RoomSummary;
  readonly isKnown: boolean;
  readonly hasRoom: boolean;
}

type TableClient = Client<{ userData: ClientConnection }>;

/** Joins a table to its sockets, and does nothing else. */
export class TableRoom extends Room<{ state: object; client: TableClient }> {
  override autoDispose = false;
  /** Patches go out as they happen. Turning the tick off would start a 60 Hz timer instead. */
  override patchRate = 2 ** 31 - 1;
  readonly #serializer = new ViewSerializer();
  #options: TableRoomOptions | undefined;

  override async onCreate(options: TableRoomOptions): Promise<void> {
    const { table, roomId, onExpired } = options;
    this.#options = options;
    this.roomId = roomId;
    const serializer = this.#serializer;
    this.setSerializer(serializer);
    // Colyseus sends a newcomer the serializer's state only if the room has one.
    this.state = {};
    await table.open({
      show: (lobby, turn, match) => serializer.show(lobby, turn, match),
      expired: () => onExpired(this.disconnect(closeCodes.tableClosed)),
    });
  }

  /** Any process may ask this, through Colyseus's presence. */
  glance(keys: Keys): Glance | null {
    const table = this.#options?.table;
    if (!table) return null;
    return { summary: table.summary, isKnown: table.knows(keys), hasRoom: table.hasRoomFor(keys) };
  }

  override async onJoin(client: TableClient, keys: Keys): Promise<void> {
    if (!this.#options) throw new ServerError(503, 'This table is not open.');
    const { table, log, roomId } = this.#options;
    const connection = new ClientConnection(client, keys);
    client.userData = connection;
    const reply = await table.connect(connection);
    if (!reply.ok) throw new ServerError(429, 'This table has no room for more spectators.');
    client.ref.on(COMMAND, (message: unknown, answer: (reply: Reply) => void) => {
      table.submit(connection, message).then(answer, (err) => {
        log.error({ err, table: roomId }, 'fault in a room');
        answer({ ok: false, reason: 'serverFault' });
      });
    });
  }

  override async onLeave(client: TableClient): Promise<void> {
    const { userData, ref } = client;
    this.#serializer.forget(client);
    ref.removeAllListeners(COMMAND);
    if (userData) await this.#options?.table.disconnect(userData);
  }

  override onDispose(): Promise<void> | undefined {
    return this.#options?.table.close();
  }
}
