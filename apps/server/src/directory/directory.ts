import { setImmediate } from 'node:timers/promises';
import { type CreatedRoom, isWatchCode } from '@standoff/protocol';
import {
  audienceStatusOf,
  type LocalRoom,
  openRoom,
  reserveById,
  statusOf,
} from '../colyseus/rooms.ts';
import type { RoomStatus } from '../colyseus/table-room.ts';
import type { Metrics } from '../metrics.ts';
import { newCode } from '../store/new-code.ts';
import { Unavailable } from '../store/store.ts';
import { newRecord, type Opening } from '../table/match/setup.ts';
import { restore } from '../table/restore.ts';
import type { StoredState } from '../table/state.ts';
import type { Services } from '../table/table.ts';
import { type Keys, keyOf, newToken } from '../table/tokens.ts';
import type { Cluster } from './cluster.ts';
import { KeyedMutex } from './keyed-mutex.ts';

/** Fewer than one code in twenty is in use, until the longest codes get crowded too. */
const CODES_TO_TRY = 100;

/** A table in any process, as it looks to the holder of some keys. */
export interface Found extends RoomStatus {
  reserve(): Promise<object>;
}

interface Live {
  readonly room: LocalRoom;
  /** Who made it. Kept in memory only, so that no address is ever stored. */
  readonly address: string | null;
}

/** Finds any table by its code, and runs those that this process holds. */
export class Directory {
  readonly #services: Services;
  readonly #cluster: Cluster;
  readonly #metrics: Metrics;
  readonly #live = new Map<string, Live>();
  /** A code is opened or closed by one piece of work at a time. */
  readonly #mutex = new KeyedMutex();
  /** Codes on which the store failed, so that this process may hold a table that is not running. */
  readonly #toRetry = new Set<string>();
  readonly #roomsByAddress = new Map<string, number>();
  #beingCreated = 0;
  #isClosed = false;

  constructor(services: Services, cluster: Cluster, metrics: Metrics) {
    this.#services = services;
    this.#cluster = cluster;
    this.#metrics = metrics;
    metrics.gauge('tables', 'Live tables.', () => this.#live.size);
    cluster.lease?.on('renewed', () => this.#retryFailed()).on('lost', () => this.#abandonAll());
  }

  /** Rejects with `Unavailable` if the table's holder does not answer, until its lease runs out. */
  async find(code: string, keys: Keys): Promise<Found | null> {
    if (isWatchCode(code)) return await this.#findAudience(code, keys);
    const roomId = await this.#locate(code);
    if (roomId === null) return null;
    const room = this.#live.get(code)?.room;
    const reserve = (): Promise<object> =>
      room?.id === roomId ? room.reserve(keys) : reserveById(roomId, keys);
    return { ...(await statusOf(roomId, keys)), reserve };
  }

  /** One at a time, between requests. A table that is asked for meanwhile does not wait its turn. */
  async restoreAll(codes: readonly string[]): Promise<void> {
    for (const code of codes) {
      await setImmediate();
      if (this.#isClosed) return;
      await this.#locate(code).catch((err) => this.#logFailure(err, code, 'cannot restore'));
    }
  }

  async create(opening: Opening, address: string): Promise<CreatedRoom | 'full' | 'tooManyRooms'> {
    const { limits } = this.#services;
    if (this.#live.size + this.#beingCreated >= limits.rooms) return 'full';
    if ((this.#roomsByAddress.get(address) ?? 0) >= limits.roomsPerAddress) return 'tooManyRooms';
    let created: CreatedRoom | null = null;
    this.#beingCreated++;
    this.#count(address, 1);
    try {
      created = await this.#create(opening, address);
      return created ?? 'full';
    } finally {
      this.#beingCreated--;
      if (!created) this.#count(address, -1);
    }
  }

  /** Stops every table where it stands, so that clients leaving as the server stops change nothing. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#live.values(), ({ room }) => room.stop()));
  }

  /** An audience's room is in the same process as its table's, and its id differs only in the code. */
  async #findAudience(watchCode: string, keys: Keys): Promise<Found | null> {
    const code = await this.#services.store.findWatched(watchCode);
    const roomId = code && (await this.#locate(code));
    if (!code || !roomId) return null;
    const status = await audienceStatusOf(roomId, watchCode, keys);
    const reserve = (): Promise<object> => reserveById(roomId.replace(code, watchCode), keys);
    return status && { ...status, reserve };
  }

  async #create(opening: Opening, address: string): Promise<CreatedRoom | null> {
    const { store } = this.#services;
    const hostToken = newToken();
    const seed = this.#services.newSeed();
    const tables = await store.count();
    for (let tried = 0; tried < CODES_TO_TRY; tried++) {
      const code = newCode(tables);
      const record = newRecord(code, keyOf(hostToken), opening, seed);
      const isOpen = await this.#withLock(code, async () => {
        const roomId = this.#cluster.roomIdOf(code);
        if (!(await store.create(record))) return false;
        await this.#open({ record, live: null }, roomId, address);
        return true;
      });
      if (isOpen) return { code, hostToken };
    }
    return null;
  }

  /** The id of a table's room. A table that no process is running is restored here. */
  #locate(code: string): Promise<string | null> {
    return this.#withLock(code, async () => {
      const roomId = await this.#cluster.claim(code);
      if (roomId !== this.#cluster.roomIdOf(code) || this.#live.has(code)) return roomId;
      const stored = await this.#restore(code);
      if (stored) await this.#open(stored, roomId, null);
      return stored && roomId;
    });
  }

  async #restore(code: string): Promise<StoredState | null> {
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

  async #open(stored: StoredState, roomId: string, address: string | null): Promise<void> {
    if (this.#isClosed) throw new Unavailable('the server is stopping');
    const { code } = stored.record;
    const onExpired = (disposed: Promise<unknown>): void => this.#remove(code, roomId, disposed);
    const options = { roomId, stored, services: this.#services, metrics: this.#metrics, onExpired };
    this.#live.set(code, { room: await openRoom(options), address });
  }

  #remove(code: string, roomId: string, disposed: Promise<unknown>): void {
    this.#withLock(code, async () => {
      if (this.#live.get(code)?.room.id !== roomId) return;
      this.#forget(code);
      await this.#services.store.remove(code).finally(() => disposed);
    }).catch((err) => this.#logFailure(err, code, 'cannot remove'));
  }

  /** The phones are sent away, and join again wherever their table is now. */
  #abandonAll(): void {
    for (const code of new Set([...this.#live.keys(), ...this.#mutex.busy])) {
      void this.#mutex.run(code, async () => {
        const live = this.#live.get(code);
        if (!live) return;
        this.#forget(code);
        await live.room.stop();
        live.room.disconnect();
      });
    }
  }

  #retryFailed(): void {
    for (const code of this.#toRetry) {
      this.#toRetry.delete(code);
      // Another failure puts it back.
      this.#locate(code).catch(() => {});
    }
  }

  #withLock<Result>(code: string, work: () => Promise<Result>): Promise<Result> {
    return this.#mutex.run(code, work).catch((error) => {
      if (error instanceof Unavailable) this.#toRetry.add(code);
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
