import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH, type CreatedRoom } from '@standoff/protocol';
import type { Metrics } from '../metrics.ts';
import type { Standing } from '../table/decision.ts';
import { newRecord, type Setup } from '../table/lobby.ts';
import { restore } from '../table/restore.ts';
import type { Services } from '../table/services.ts';
import { Table } from '../table/table.ts';
import { keyOf, newToken } from '../table/tokens.ts';
import { TableRoom, type TableRoomOptions } from './table-room.ts';

const ROOM_TYPE = 'table';
/** With half of the codes free, a random one is soon found. */
const MOST_ROOMS = CODE_ALPHABET.length ** CODE_LENGTH / 2;

/** The tables of this process, by code. */
export class Directory {
  readonly #services: Services;
  readonly #metrics: Metrics;
  readonly #tables = new Map<string, Table>();
  /** Codes that are not free: those of live tables, and of any on their way in or out. */
  readonly #taken = new Set<string>();
  /** Kept in memory only, so that no address is ever stored. */
  readonly #roomsByAddress = new Map<string, number>();

  constructor(services: Services, metrics: Metrics) {
    this.#services = services;
    this.#metrics = metrics;
    matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
  }

  get size(): number {
    return this.#tables.size;
  }

  find(code: string): Table | undefined {
    return this.#tables.get(code);
  }

  async restoreAll(): Promise<void> {
    const { store, log, limits } = this.#services;
    await store.prune(limits.storedTableMs).catch((err) => log.error({ err }, 'cannot prune'));
    for (const code of await store.codes()) {
      const standing = await this.#restore(code);
      if (!standing) continue;
      this.#taken.add(code);
      await this.#open(standing, null);
    }
  }

  async create(setup: Setup, address: string): Promise<CreatedRoom | 'full' | 'tooManyRooms'> {
    const { store, limits } = this.#services;
    if (this.#taken.size >= Math.min(limits.rooms, MOST_ROOMS)) return 'full';
    if ((this.#roomsByAddress.get(address) ?? 0) >= limits.roomsPerAddress) return 'tooManyRooms';
    const code = this.#takeCode();
    this.#count(address, 1);
    try {
      const hostToken = newToken();
      const record = newRecord(code, keyOf(hostToken), setup, this.#services.newSeed());
      await store.save(record, 0);
      await this.#open({ record, play: null }, address);
      return { code, hostToken };
    } catch (error) {
      this.#free(code, address);
      throw error;
    }
  }

  /** Stops every table where it stands, so that clients leaving as the server stops change nothing. */
  async close(): Promise<void> {
    await Promise.all(Array.from(this.#tables.values(), (table) => table.close()));
  }

  async #restore(code: string): Promise<Standing | null> {
    const { store, log } = this.#services;
    try {
      const stored = await store.load(code);
      return stored && restore(stored);
    } catch (err) {
      log.error({ err, table: code }, 'setting a damaged table aside');
      await store
        .setAside(code)
        .catch((err) => log.error({ err, table: code }, 'cannot set aside'));
      return null;
    }
  }

  async #open(standing: Standing, address: string | null): Promise<void> {
    const { code } = standing.record;
    const table = new Table(standing, this.#services);
    const options: TableRoomOptions = {
      table,
      log: this.#services.log,
      metrics: this.#metrics,
      onExpired: (disposed) => void this.#remove(code, address, disposed),
    };
    await matchMaker.handleCreateRoom(ROOM_TYPE, options);
    this.#tables.set(code, table);
  }

  async #remove(code: string, address: string | null, disposed: Promise<unknown>): Promise<void> {
    const { store, log } = this.#services;
    this.#tables.delete(code);
    await store.remove(code).catch((err) => log.error({ err, table: code }, 'cannot remove'));
    await disposed;
    this.#free(code, address);
  }

  #takeCode(): string {
    for (;;) {
      const letters = Array.from({ length: CODE_LENGTH }, () => randomInt(CODE_ALPHABET.length));
      const code = letters.map((index) => CODE_ALPHABET[index]).join('');
      if (this.#taken.has(code)) continue;
      this.#taken.add(code);
      return code;
    }
  }

  #free(code: string, address: string | null): void {
    this.#taken.delete(code);
    if (address !== null) this.#count(address, -1);
  }

  #count(address: string, change: number): void {
    const count = (this.#roomsByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#roomsByAddress.set(address, count);
    else this.#roomsByAddress.delete(address);
  }
}
