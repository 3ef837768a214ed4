import { setImmediate } from 'node:timers/promises';
import type Database from 'libsql';
import type { TableRecord } from '../table/record.ts';
import { release } from './database.ts';
import { Journal } from './journal.ts';
import type { Store, StoredTable } from './store.ts';
import { type Change, changeIn, lineOf, Tail } from './tail.ts';

const SWEEP_EVERY_MS = 10 * 60_000;
/** About 70,000 moves of short matches. Those of open matches are held in memory too. */
const JOURNAL_BYTES = 32 * 1024 * 1024;
const TABLES_FOLDED_AT_ONCE = 50;

type Value = string | number;

/**
 * Tables in SQLite. A transaction for each move would cost as much as the rest of a small server,
 * so a move or a save is one line in a journal, and goes into the database later with others.
 */
export class SqliteStore implements Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #journal: Journal;
  readonly #journalBytes: number;
  readonly #tails = new Map<string, Tail>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_EVERY_MS).unref();
  #lastSavedAt: number;
  #isFolding = false;

  constructor(db: Database.Database, journalBytes = JOURNAL_BYTES) {
    this.#db = db;
    this.#journalBytes = journalBytes;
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
    const tail = this.#tails.get(code);
    const record =
      tail?.record ?? this.#value<string>('SELECT record FROM tables WHERE code = ?', code);
    if (record === null) return null;
    const folded = tail?.from === 0 ? [] : this.#foldedLog(code).slice(0, tail?.from);
    return { code, record, log: folded.concat(tail?.entries ?? []) };
  }

  async create(record: TableRecord): Promise<boolean> {
    const sql = 'INSERT OR IGNORE INTO tables VALUES (?, ?, ?)';
    return this.#run(sql, record.code, JSON.stringify(record), this.#newSavedAt()) > 0;
  }

  async save(record: TableRecord, logLength: number): Promise<void> {
    const { code } = record;
    const tail = this.#openTail(code);
    const news = { savedAt: String(this.#newSavedAt()), logLength, record: JSON.stringify(record) };
    this.#write(tail, { code, savedAt: tail.savedAt, position: tail.logLength, news });
  }

  async append(code: string, position: number, entry: object): Promise<void> {
    const tail = this.#openTail(code);
    this.#write(tail, { code, savedAt: tail.savedAt, position, news: JSON.stringify(entry) });
  }

  async remove(code: string): Promise<void> {
    this.#foldWith([code], () => this.#delete(code));
  }

  async prune(ageMs: number): Promise<void> {
    const sql = 'SELECT json_group_array(code) FROM tables WHERE saved_at < ?';
    const since = Date.now() - ageMs;
    const isOld = (code: string): boolean => Number(this.#tails.get(code)?.savedAt ?? 0) < since;
    const old = this.#json<string[]>(sql, since).filter(isOld);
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
    const found = this.#row<[savedAt: number, logLength: number]>(sql, code);
    if (!found) return null;
    const tail = new Tail(String(found[0]), found[1]);
    this.#tails.set(code, tail);
    return tail;
  }

  #foldedLog(code: string): (string | undefined)[] {
    const sql = 'SELECT json_group_object(position, entry) FROM log WHERE code = ?';
    const entries = this.#json<Record<number, string>>(sql, code);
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
    this.#run('BEGIN');
    try {
      for (const code of codes) {
        const tail = this.#tails.get(code);
        if (tail) this.#fold(code, tail);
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

  #fold(code: string, { record, savedAt, from, entries }: Tail): void {
    if (record !== null) {
      this.#run('REPLACE INTO tables VALUES (?, ?, ?)', code, record, Number(savedAt));
      this.#run('DELETE FROM log WHERE code = ? AND position >= ?', code, from);
    }
    const sql = 'INSERT INTO log SELECT ?, ? + key, value FROM json_each(?)';
    if (entries.length > 0) this.#run(sql, code, from, JSON.stringify(entries));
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
