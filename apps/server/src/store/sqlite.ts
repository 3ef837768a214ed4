import type Database from 'libsql';
import { release } from './database.ts';
import type { Store, StoredRecord, StoredTable } from './store.ts';

const SWEEP_EVERY_MS = 10 * 60_000;

type Value = string | number;

/** Tables in SQLite. A move is one row of `log`. */
export class SqliteStore implements Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  // A sweep that fails loses nothing, and the next tries again.
  readonly #sweeper = setInterval(() => this.#sweep().catch(() => {}), SWEEP_EVERY_MS).unref();

  constructor(db: Database.Database) {
    this.#db = db;
  }

  async codes(): Promise<string[]> {
    return this.#rows<[string]>('SELECT code FROM tables').flat();
  }

  async count(): Promise<number> {
    return this.#value<number>('SELECT count(*) FROM tables') ?? 0;
  }

  async load(code: string): Promise<StoredTable | null> {
    const record = this.#value<string>('SELECT record FROM tables WHERE code = ?', code);
    if (record === null) return null;
    const sql = 'SELECT position, entry FROM log WHERE code = ?';
    const entries = new Map(this.#rows<[number, string]>(sql, code));
    return { code, record, log: Array.from(entries, (_, position) => entries.get(position)) };
  }

  async create(record: StoredRecord): Promise<boolean> {
    const sql = 'INSERT OR IGNORE INTO tables VALUES (?, ?, ?)';
    return this.#run(sql, record.code, JSON.stringify(record), Date.now()) > 0;
  }

  async save(record: StoredRecord, logLength: number): Promise<void> {
    const { code } = record;
    this.#transaction(() => {
      this.#run('REPLACE INTO tables VALUES (?, ?, ?)', code, JSON.stringify(record), Date.now());
      this.#run('DELETE FROM log WHERE code = ? AND position >= ?', code, logLength);
    });
  }

  async append(code: string, position: number, entry: object): Promise<void> {
    this.#run('INSERT INTO log VALUES (?, ?, ?)', code, position, JSON.stringify(entry));
  }

  async setWatchCode(code: string, watchCode: string): Promise<boolean> {
    const owner = this.#watched(watchCode);
    if (owner === null) this.#run('REPLACE INTO watch_codes VALUES (?, ?)', code, watchCode);
    return owner === null || owner === code;
  }

  async findWatched(watchCode: string): Promise<string | null> {
    return this.#watched(watchCode);
  }

  async saveViewers(code: string, viewers: ReadonlyMap<string, object | null>): Promise<void> {
    this.#transaction(() => {
      for (const [key, viewer] of viewers) {
        if (viewer)
          this.#run('REPLACE INTO viewers VALUES (?, ?, ?)', code, key, JSON.stringify(viewer));
        else this.#run('DELETE FROM viewers WHERE code = ? AND key = ?', code, key);
      }
    });
  }

  async loadViewers(code: string): Promise<Map<string, string>> {
    return new Map(
      this.#rows<[string, string]>('SELECT key, viewer FROM viewers WHERE code = ?', code),
    );
  }

  async remove(code: string): Promise<void> {
    this.#transaction(() => this.#delete(code));
  }

  async prune(ageMs: number): Promise<void> {
    const sql = 'SELECT code FROM tables WHERE saved_at < ?';
    this.#transaction(() => {
      for (const [code] of this.#rows<[string]>(sql, Date.now() - ageMs)) this.#delete(code);
    });
    await this.#sweep();
  }

  async setAside(code: string): Promise<void> {
    const sql = `
      INSERT INTO damaged
      SELECT code, record, (SELECT json_group_array(entry) FROM log WHERE code = tables.code), ?
      FROM tables WHERE code = ?`;
    this.#transaction(() => {
      this.#run(sql, Date.now(), code);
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
    this.#statements.clear();
    release(this.#db);
  }

  async #sweep(): Promise<void> {
    this.#run('DELETE FROM replays WHERE expires_at <= ?', Date.now());
  }

  #watched(watchCode: string): string | null {
    return this.#value('SELECT code FROM watch_codes WHERE watch_code = ?', watchCode);
  }

  #delete(code: string): void {
    for (const table of ['tables', 'log', 'watch_codes', 'viewers']) {
      this.#run(`DELETE FROM ${table} WHERE code = ?`, code);
    }
  }

  /** Does all of `work`, or none. libsql's own helper hides the error of a full disk. */
  #transaction(work: () => void): void {
    this.#run('BEGIN');
    try {
      work();
      this.#run('COMMIT');
    } catch (error) {
      // On a full disk SQLite has rolled back already.
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
  }

  /** Gives the number of rows changed. */
  #run(sql: string, ...values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  #rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).raw().all(values) as Row[];
  }

  #value<Found>(sql: string, ...values: Value[]): Found | null {
    return this.#rows<[Found]>(sql, ...values)[0]?.[0] ?? null;
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
