import { setImmediate } from 'node:timers/promises';
import { CloseCode, type IRoomCache, matchMaker } from '@colyseus/core';
import type { CreatedRoom } from '@standoff/protocol';
import type { Cluster } from '../cluster/cluster.ts';
import type { Standing } from '../table/decision.ts';
import { newRecord, type Setup } from '../table/lobby.ts';
import { restore } from '../table/restore.ts';
import type { Services } from '../table/services.ts';
import { Table } from '../table/table.ts';
import { type Keys, keyOf, newToken } from '../table/tokens.ts';
import { Unavailable } from '../unavailable.ts';
import { newCode } from './new-code.ts';
import { type Glance, TableRoom, type TableRoomOptions } from './table-room.ts';
import { Turns } from './turns.ts';

const ROOM_TYPE = 'table';
const ANSWER_WITHIN_MS = 1_000;
/** Fewer than one code in twenty is in use, until the longest codes get crowded too. */
const CODES_TO_TRY = 100;

/** A table in any process, as it looks to the holder of some keys. */
export interface Found extends Glance {
  reserve(): Promise<matchMaker.ISeatReservation>;
}

interface Live {
  readonly table: Table;
  readonly listing: IRoomCache;
  /** Who made it. Kept in memory only, so that no address is ever stored. */
  readonly address: string | null;
}

/** Finds any table by its code, and runs those that this process holds. */
export class Directory {
  readonly #services: Services;
  readonly #cluster: Cluster;
  readonly #live = new Map<string, Live>();
  /** A code is opened or closed by one piece of work at a time. */
  readonly #turns = new Turns();
  /** Codes on which the store failed, so that this process may hold a table that is not running. */
  readonly #unsettled = new Set<string>();
  readonly #roomsByAddress = new Map<string, number>();
  #beingCreated = 0;
  #isClosed = false;

  constructor(services: Services, cluster: Cluster) {
    this.#services = services;
    this.#cluster = cluster;
    matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
    cluster.watchLease({ renewed: () => this.#settle(), lost: () => this.#abandonAll() });
  }

  get size(): number {
    return this.#live.size;
  }

  /** Rejects with `Unavailable` if the table's holder does not answer, until its lease runs out. */
  async find(code: string, keys: Keys): Promise<Found | null> {
    const roomId = await this.#locate(code);
    if (roomId === null) return null;
    const listing = this.#live.get(code)?.listing;
    const glance = await matchMaker
      .remoteRoomCall<TableRoom, 'glance'>(roomId, 'glance', [keys], ANSWER_WITHIN_MS)
      .catch(noAnswer);
    const reserve = (): Promise<matchMaker.ISeatReservation> =>
      listing?.roomId === roomId
        ? matchMaker.reserveSeatFor(listing, keys)
        : matchMaker.joinById(roomId, keys).catch(noAnswer);
    return glance && { ...glance, reserve };
  }

  /** One at a time, between requests. A table that is asked for meanwhile does not wait its turn. */
  async restoreAll(codes: readonly string[]): Promise<void> {
    for (const code of codes) {
      await setImmediate();
      if (this.#isClosed) return;
      await this.#locate(code).catch((err) => this.#logFailure(err, code, 'cannot restore'));
    }
  }

  async create(setup: Setup, address: string): Promise<CreatedRoom | 'full' | 'tooManyRooms'> {
    const { limits } = this.#services;
    if (this.size + this.#beingCreated >= limits.rooms) return 'full';
    if ((this.#roomsByAddress.get(address) ?? 0) >= limits.roomsPerAddress) return 'tooManyRooms';
    let created: CreatedRoom | null = null;
    this.#beingCreated++;
    this.#count(address, 1);
    try {
      created = await this.#create(setup, address);
      return created ?? 'full';
    } finally {
      this.#beingCreated--;
      if (!created) this.#count(address, -1);
    }
  }

  /** Stops every table where it stands, so that clients leaving as the server stops change nothing. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#live.values(), ({ table }) => table.close()));
  }

  async #create(setup: Setup, address: string): Promise<CreatedRoom | null> {
    const { store } = this.#services;
    const hostToken = newToken();
    const seed = this.#services.newSeed();
    const tables = await store.count();
    for (let tried = 0; tried < CODES_TO_TRY; tried++) {
      const code = newCode(tables);
      const record = newRecord(code, keyOf(hostToken), setup, seed);
      const isOpen = await this.#inTurn(code, async () => {
        const roomId = this.#cluster.roomIdOf(code);
        if (!(await store.create(record))) return false;
        await this.#open({ record, play: null }, roomId, address);
        return true;
      });
      if (isOpen) return { code, hostToken };
    }
    return null;
  }

  /** The id of a table's room. A table that no process is running is restored here. */
  #locate(code: string): Promise<string | null> {
    return this.#inTurn(code, async () => {
      const roomId = await this.#cluster.claim(code);
      if (roomId !== this.#cluster.roomIdOf(code) || this.#live.has(code)) return roomId;
      const standing = await this.#restore(code);
      if (standing) await this.#open(standing, roomId, null);
      return standing && roomId;
    });
  }

  async #restore(code: string): Promise<Standing | null> {
    const { store } = this.#services;
    const stored = await store.load(code);
    try {
      return stored && restore(stored);
    } catch (err) {
      this.#logFailure(err, code, 'setting a damaged table aside');
      await store.setAside(code).catch((err) => this.#logFailure(err, code, 'cannot set aside'));
      return null;
    }
  }

  async #open(standing: Standing, roomId: string, address: string | null): Promise<void> {
    if (this.#isClosed) throw new Unavailable('the server is stopping');
    const { code } = standing.record;
    const table = new Table(standing, this.#services);
    const options: TableRoomOptions = {
      table,
      roomId,
      log: this.#services.log,
      onExpired: (disposed) => this.#remove(code, table, disposed),
    };
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, options);
    this.#live.set(code, { table, listing, address });
  }

  #remove(code: string, table: Table, disposed: Promise<unknown>): void {
    this.#inTurn(code, async () => {
      if (this.#live.get(code)?.table !== table) return;
      this.#forget(code);
      await this.#services.store.remove(code).finally(() => disposed);
    }).catch((err) => this.#logFailure(err, code, 'cannot remove'));
  }

  /** The phones are sent away, and join again wherever their table is now. */
  #abandonAll(): void {
    for (const code of new Set([...this.#live.keys(), ...this.#turns.busy])) {
      void this.#turns.take(code, async () => {
        const live = this.#live.get(code);
        if (!live) return;
        this.#forget(code);
        await live.table.close();
        void matchMaker
          .getLocalRoomById(live.listing.roomId)
          ?.disconnect(CloseCode.SERVER_SHUTDOWN);
      });
    }
  }

  #settle(): void {
    for (const code of this.#unsettled) {
      this.#unsettled.delete(code);
      // Another failure puts it back.
      this.#locate(code).catch(() => {});
    }
  }

  #inTurn<Result>(code: string, work: () => Promise<Result>): Promise<Result> {
    return this.#turns.take(code, work).catch((error) => {
      if (error instanceof Unavailable) this.#unsettled.add(code);
      throw error;
    });
  }

  #forget(code: string): void {
    const address = this.#live.get(code)?.address ?? null;
    this.#live.delete(code);
    if (address !== null) this.#count(address, -1);
  }

  #count(address: string, change: number): void {
    const count = (this.#roomsByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#roomsByAddress.set(address, count);
    else this.#roomsByAddress.delete(address);
  }

  #logFailure(err: unknown, table: string, message: string): void {
    this.#services.log.error({ err, table }, message);
  }
}

/** Colyseus's own error quotes the keys. */
function noAnswer(): never {
  throw new Unavailable("the table's process did not answer");
}
