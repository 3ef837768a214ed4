import { setImmediate } from 'node:timers/promises';
import type Database from 'libsql';
import type { TableRecord } from '../table/record.ts';
import { release } from './database.ts';
import { Journal } from './journal.ts';
import type { Store, StoredTable } from './store.ts';

const SWEEP_EVERY_MS = 10 * 60_000;
/** About 40,000 moves, which are also held in memory until they are folded in. */
export const JOURNAL_BYTES = 4 * 1024 * 1024;
const TABLES_FOLDED_AT_ONCE = 50;

/** `CODE SAVED_AT POSITION ENTRY` */
const journalLine = /^(\w+) (\d+) (\d+) (\{.*\})$/s;

type Value = string | number;

/** The end of a table's log, which is in the journal and not yet in the database. */
interface Tail {
  /** The save that it follows. A later save takes the tail with it, and so voids its lines. */
  readonly savedAt: number;
  readonly from: number;
  readonly entries: string[];
}

/**
 * Tables in SQLite. A transaction for each move would cost as much as the rest of a small server,
 * so a move is one line in a journal, and goes into the database later with its table's others.
 */
export class SqliteStore implements Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #journal: Journal;
  readonly #tails = new Map<string, Tail>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_EVERY_MS).unref();
  #lastSavedAt: number;
  #isFolding = false;

  constructor(db: Database.Database) {
    this.#db = db;
    this.#lastSavedAt = this.#value<number>('SELECT max(saved_at) FROM tables') ?? 0;
    this.#journal = new Journal(`${this.#value('SELECT file FROM pragma_database_list')}-moves-`);
    this.#recover();
    this.#sweep();
  }

  async codes(): Promise<string[]> {
    return this.#json('SELECT json_group_array(code) FROM tables');
  }

  async count(): Promise<number> {
    return this.#value<number>('SELECT count(*) FROM tables') ?? 0;
  }

  async load(code: string): Promise<StoredTable | null> {
    const record = this.#value<string>('SELECT record FROM tables WHERE code = ?', code);
    if (record === null) return null;
    const sql = 'SELECT json_group_object(position, entry) FROM log WHERE code = ?';
    const entries = this.#json<Record<number, string>>(sql, code);
    const folded = Object.keys(entries).map((_, position) => entries[position]);
    return { code, record, log: folded.concat(this.#tails.get(code)?.entries ?? []) };
  }

  async create(record: TableRecord): Promise<boolean> {
    const sql = 'INSERT OR IGNORE INTO tables VALUES (?, ?, ?)';
    return this.#run(sql, record.code, JSON.stringify(record), this.#newSavedAt()) > 0;
  }

  async save(record: TableRecord, logLength: number): Promise<void> {
    const { code } = record;
    const sql = 'REPLACE INTO tables VALUES (?, ?, ?)';
    this.#foldWith([code], () => {
      this.#run(sql, code, JSON.stringify(record), this.#newSavedAt());
      this.#run('DELETE FROM log WHERE code = ? AND position >= ?', code, logLength);
    });
  }

  async append(code: string, index: number, entry: object): Promise<void> {
    const tail = this.#tails.get(code) ?? this.#emptyTail(code);
    if (!tail || !this.#db.open) throw new Error('no such table is open');
    const text = JSON.stringify(entry);
    this.#journal.write(`${code} ${tail.savedAt} ${index} ${text}`);
    tail.entries.push(text);
    this.#tails.set(code, tail);
    if (this.#journal.bytes >= JOURNAL_BYTES) void this.#foldGradually();
  }

  async remove(code: string): Promise<void> {
    this.#foldWith([code], () => this.#delete(code));
  }

  async prune(ageMs: number): Promise<void> {
    const sql = 'SELECT json_group_array(code) FROM tables WHERE saved_at < ?';
    const old = this.#json<string[]>(sql, Date.now() - ageMs);
    this.#foldWith(old, () => {
      for (const code of old) this.#delete(code);
    });
  }

  async setAside(code: string): Promise<void> {
    this.#foldWith([code], () => {
      this.#run(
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
    this.#run('INSERT OR IGNORE INTO replays VALUES (?, ?, ?)', id, Date.now() + keepMs, text);
  }

  async loadReplay(id: string): Promise<string | null> {
    return this.#value(
      'SELECT replay FROM replays WHERE id = ? AND expires_at > ?',
      id,
      Date.now(),
    );
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    try {
      this.#journal.seal();
      this.#foldWith([...this.#tails.keys()]);
      this.#dropSealed();
    } finally {
      this.#statements.clear();
      release(this.#db);
    }
  }

  /**
   * Takes from a killed process's journal each line that carries on from the database. After a
   * power cut either may be behind the other, and what is left is still a log without a gap.
   */
  #recover(): void {
    for (const line of this.#journal.readSealed()) {
      const [, code = '', savedAt, position, text = ''] = journalLine.exec(line) ?? [];
      const tail = this.#tails.get(code) ?? this.#emptyTail(code);
      if (!tail) continue;
      this.#tails.set(code, tail);
      const isNext = Number(position) === tail.from + tail.entries.length;
      if (isNext && Number(savedAt) === tail.savedAt) tail.entries.push(text);
    }
  }

  #emptyTail(code: string): Tail | null {
    const sql = `
      SELECT saved_at, (SELECT coalesce(max(position) + 1, 0) FROM log WHERE code = tables.code)
      FROM tables WHERE code = ?`;
    const found = this.#row<[number, number]>(sql, code);
    return found ? { savedAt: found[0], from: found[1], entries: [] } : null;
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
      this.#journal.seal();
      const codes = [...this.#tails.keys()];
      do {
        await setImmediate();
        if (!this.#db.open) return;
        this.#foldWith(codes.splice(0, TABLES_FOLDED_AT_ONCE));
      } while (codes.length > 0);
      this.#dropSealed();
    } catch {
      // A full disk, which the tables report. The journal stays until a later fold succeeds.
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
    const sql = 'INSERT INTO log SELECT ?, ? + key, value FROM json_each(?)';
    this.#run('BEGIN');
    try {
      for (const code of codes) {
        const tail = this.#tails.get(code);
        if (tail) this.#run(sql, code, tail.from, JSON.stringify(tail.entries));
      }
      work?.();
      this.#run('COMMIT');
    } catch (error) {
      // On a full disk SQLite has rolled back already.
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
    for (const code of codes) this.#tails.delete(code);
  }

  #sweep(): void {
    void this.#foldGradually();
    try {
      this.#run('DELETE FROM replays WHERE expires_at <= ?', Date.now());
    } catch {
      // A full disk, which the tables report. The next sweep deletes these too.
    }
  }

  #delete(code: string): void {
    this.#run('DELETE FROM tables WHERE code = ?', code);
    this.#run('DELETE FROM log WHERE code = ?', code);
  }

  /** Gives the number of rows changed. */
  #run(sql: string, ...values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  #row<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#statement(sql).raw().get(values) as Row | undefined;
  }

  #value<Found>(sql: string, ...values: Value[]): Found | null {
    return this.#row<[Found]>(sql, ...values)?.[0] ?? null;
  }

  /** libsql is slow to hand over many rows, so SQLite gathers them into one JSON value. */
  #json<Found>(sql: string, ...values: Value[]): Found {
    return JSON.parse(this.#value<string>(sql, ...values) ?? '') as Found;
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
