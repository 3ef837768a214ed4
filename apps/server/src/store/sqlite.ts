import { setImmediate } from 'node:timers/promises';
import type Database from 'libsql';
import type { Logger } from 'pino';
import type { TableRecord } from '../table/record.ts';
import { release } from './database.ts';
import { Journal } from './journal.ts';
import { Queries } from './queries.ts';
import { SqliteReplays } from './sqlite-replays.ts';
import type { Store, StoredTable } from './store.ts';
import { type Change, changeIn, lineOf, Tail } from './tail.ts';

const SWEEP_EVERY_MS = 10 * 60_000;
/** About 60,000 moves of short matches. Its open matches and replays are held in memory too. */
const JOURNAL_BYTES = 32 * 1024 * 1024;
const FOLDED_AT_ONCE = 50;

interface Options {
  readonly log?: Logger;
  readonly journalBytes?: number;
}

/**
 * Tables in SQLite. A transaction for each move would cost as much as the rest of a small server,
 * so a move or a save is one line in a journal, and goes into the database later with others.
 */
export class SqliteStore implements Store {
  readonly #db: Database.Database;
  readonly #sql: Queries;
  readonly #log: Logger | undefined;
  readonly #journal: Journal;
  readonly #journalBytes: number;
  readonly #replays: SqliteReplays;
  readonly #tails = new Map<string, Tail>();
  readonly #sweeper = setInterval(() => void this.#foldGradually(), SWEEP_EVERY_MS).unref();
  #lastSavedAt: number;
  #isFolding = false;

  constructor(db: Database.Database, { log, journalBytes = JOURNAL_BYTES }: Options = {}) {
    this.#db = db;
    this.#sql = new Queries(db);
    this.#log = log;
    this.#journalBytes = journalBytes;
    this.#lastSavedAt = this.#sql.value<number>('SELECT max(saved_at) FROM tables') ?? 0;
    this.#journal = new Journal(
      `${this.#sql.value('SELECT file FROM pragma_database_list')}-moves-`,
    );
    this.#replays = new SqliteReplays(this.#sql, this.#journal);
    this.#recover();
    void this.#foldGradually();
  }

  async codes(): Promise<string[]> {
    return this.#sql.json('SELECT json_group_array(code) FROM tables');
  }

  async count(): Promise<number> {
    return this.#sql.value<number>('SELECT count(*) FROM tables') ?? 0;
  }

  async load(code: string): Promise<StoredTable | null> {
    const tail = this.#tails.get(code);
    const record =
      tail?.record ?? this.#sql.value<string>('SELECT record FROM tables WHERE code = ?', code);
    if (record === null) return null;
    const folded = tail?.from === 0 ? [] : this.#foldedLog(code).slice(0, tail?.from);
    return { code, record, log: folded.concat(tail?.entries ?? []) };
  }

  async create(record: TableRecord): Promise<boolean> {
    const sql = 'INSERT OR IGNORE INTO tables VALUES (?, ?, ?)';
    return this.#sql.run(sql, record.code, JSON.stringify(record), this.#newSavedAt()) > 0;
  }

  async save(record: TableRecord, logLength: number): Promise<void> {
    const { code } = record;
    const tail = this.#openTail(code);
    const save = { savedAt: String(this.#newSavedAt()), logLength, record: JSON.stringify(record) };
    this.#write(tail, { code, savedAt: tail.savedAt, position: tail.logLength, content: save });
  }

  async append(code: string, position: number, entry: object): Promise<void> {
    const tail = this.#openTail(code);
    this.#write(tail, { code, savedAt: tail.savedAt, position, content: JSON.stringify(entry) });
  }

  async remove(code: string): Promise<void> {
    this.#foldWith([code], () => this.#delete(code));
  }

  async prune(ageMs: number): Promise<void> {
    const sql = 'SELECT json_group_array(code) FROM tables WHERE saved_at < ?';
    const since = Date.now() - ageMs;
    const isOld = (code: string): boolean => Number(this.#tails.get(code)?.savedAt ?? 0) < since;
    const old = this.#sql.json<string[]>(sql, since).filter(isOld);
    this.#foldWith(old, () => {
      for (const code of old) this.#delete(code);
    });
  }

  async setAside(code: string): Promise<void> {
    this.#foldWith([code], () => {
      this.#sql.run(
        `INSERT INTO damaged
         SELECT code, record, (SELECT json_group_array(entry) FROM log WHERE code = tables.code), ?
         FROM tables WHERE code = ?`,
        Date.now(),
        code,
      );
      this.#delete(code);
    });
  }

  async saveReplay(id: string, text: string, keepMs: number): Promise<void> {
    if (!this.#db.open) throw new Error('the store is closed');
    this.#replays.save(id, text, Math.ceil(Date.now() + keepMs));
  }

  async loadReplay(id: string): Promise<string | null> {
    return this.#replays.load(id);
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    try {
      this.#journal.seal();
      this.#foldWith([...this.#tails.keys()]);
      this.#replays.fold(this.#replays.unfolded);
      this.#dropSealed();
    } finally {
      this.#sql.forgetStatements();
      release(this.#db);
    }
  }

  #write(tail: Tail, change: Change): void {
    this.#journal.write(lineOf(change));
    tail.apply(change);
    if (this.#journal.bytes >= this.#journalBytes) void this.#foldGradually();
  }

  /**
   * Takes from a killed process's journal each line that carries on from the database. After a
   * power cut either may be behind the other, and what is left is still a table as it once was.
   */
  #recover(): void {
    for (const line of this.#journal.readSealed()) {
      this.#replays.recover(line);
      const change = changeIn(line);
      const tail = change && this.#tailOf(change.code);
      if (!change || !tail?.isFollowedBy(change)) continue;
      tail.apply(change);
      this.#lastSavedAt = Math.max(this.#lastSavedAt, Number(tail.savedAt));
    }
  }

  #openTail(code: string): Tail {
    const tail = this.#db.open ? this.#tailOf(code) : null;
    if (!tail) throw new Error('no such table is open');
    return tail;
  }

  #tailOf(code: string): Tail | null {
    const known = this.#tails.get(code);
    if (known) return known;
    const sql = `
      SELECT saved_at, (SELECT coalesce(max(position) + 1, 0) FROM log WHERE code = tables.code)
      FROM tables WHERE code = ?`;
    const found = this.#sql.row<[savedAt: number, logLength: number]>(sql, code);
    if (!found) return null;
    const tail = new Tail(String(found[0]), found[1]);
    this.#tails.set(code, tail);
    return tail;
  }

  #foldedLog(code: string): (string | undefined)[] {
    const sql = 'SELECT json_group_object(position, entry) FROM log WHERE code = ?';
    const entries = this.#sql.json<Record<number, string>>(sql, code);
    return Object.keys(entries).map((_, position) => entries[position]);
  }

  /** No two saves have the same time, since the journal tells them apart by it. */
  #newSavedAt(): number {
    this.#lastSavedAt = Math.max(Date.now(), this.#lastSavedAt + 1);
    return this.#lastSavedAt;
  }

  /** Empties the journal into the database, letting tables play in between. */
  async #foldGradually(): Promise<void> {
    if (this.#isFolding) return;
    this.#isFolding = true;
    try {
      // First, since it may be what makes room.
      this.#replays.deleteExpired();
      this.#journal.seal();
      const codes = [...this.#tails.keys()];
      const replays = this.#replays.unfolded;
      do {
        await setImmediate();
        if (!this.#db.open) return;
        if (codes.length > 0) this.#foldWith(codes.splice(0, FOLDED_AT_ONCE));
        else this.#replays.fold(replays.splice(0, FOLDED_AT_ONCE));
      } while (codes.length + replays.length > 0);
      this.#dropSealed();
    } catch (err) {
      // Nothing is lost: the journal stays until a later fold succeeds.
      this.#log?.error({ err }, 'cannot move the journal into the database');
    } finally {
      this.#isFolding = false;
    }
  }

  /** The checkpoint waits for the disk, so that a power cut cannot take both copies of a move. */
  #dropSealed(): void {
    this.#db.exec('PRAGMA wal_checkpoint');
    this.#journal.deleteSealed();
  }

  /** Moves these tables' tails into the database and does `work`, or does neither. */
  #foldWith(codes: readonly string[], work?: () => void): void {
    this.#sql.transaction(() => {
      for (const code of codes) {
        const tail = this.#tails.get(code);
        if (tail) this.#fold(code, tail);
      }
      work?.();
    });
    for (const code of codes) this.#tails.delete(code);
  }

  #fold(code: string, { record, savedAt, from, entries }: Tail): void {
    if (record !== null) {
      this.#sql.run('REPLACE INTO tables VALUES (?, ?, ?)', code, record, Number(savedAt));
      this.#sql.run('DELETE FROM log WHERE code = ? AND position >= ?', code, from);
    }
    const sql = 'INSERT INTO log SELECT ?, ? + key, value FROM json_each(?)';
    if (entries.length > 0) this.#sql.run(sql, code, from, JSON.stringify(entries));
  }

  #delete(code: string): void {
    this.#sql.run('DELETE FROM tables WHERE code = ?', code);
    this.#sql.run('DELETE FROM log WHERE code = ?', code);
  }
}
