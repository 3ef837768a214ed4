import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@standoff/rules';
import Database from 'libsql';
import type { TableRecord } from '../table/record.ts';
import { FORMAT, type Store, type StoredTable } from './store.ts';

const SCHEMA = `
  CREATE TABLE tables (
    code TEXT PRIMARY KEY, record TEXT NOT NULL, saved_at INTEGER NOT NULL
  );
  CREATE TABLE log (
    code TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (code, position)
  ) WITHOUT ROWID;
  CREATE TABLE damaged (
    code TEXT NOT NULL, record TEXT NOT NULL, log TEXT NOT NULL, found_at INTEGER NOT NULL
  );
  CREATE TABLE replays (
    id TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, replay TEXT NOT NULL
  );
  CREATE INDEX replays_by_expiry ON replays (expires_at);
  PRAGMA user_version = ${FORMAT};
`;

const SWEEP_EVERY_MS = 10 * 60_000;

export const DATABASE_FILE = 'standoff.db';

/** Throws an `InputError` if the directory cannot be used, or another server is using it. */
export function openDatabase(dataDir: string): Database.Database {
  const file = join(dataDir, DATABASE_FILE);
  let db: Database.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    db = new Database(file);
    // The lock is the operating system's, so it keeps a second server out and dies with this one.
    db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL');
    db.exec('PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE');
    const [format] = db.prepare('PRAGMA user_version').raw().get() as [number];
    if (format === 0) db.exec(SCHEMA);
    db.exec('COMMIT');
    if (format <= FORMAT) return db;
    release(db);
    throw new Error(`a newer Standoff wrote it (format ${format}; this one reads ${FORMAT})`);
  } catch (error) {
    if (db?.open) db.close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === 'SQLITE_BUSY'
        ? `another Standoff server is using ${dataDir}: stop it, or choose another --data-dir`
        : `cannot use ${file}: ${message}`,
    );
  }
}

/** libsql keeps a closed file locked until its statements are collected, unless it is told first. */
function release(db: Database.Database): void {
  try {
    db.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version');
  } finally {
    db.close();
  }
}

export class SqliteStore implements Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_EVERY_MS).unref();

  constructor(db: Database.Database) {
    this.#db = db;
    this.#sweep();
  }

  async codes(): Promise<string[]> {
    return this.#rows<[string]>('SELECT code FROM tables').map(([code]) => code);
  }

  async count(): Promise<number> {
    return this.#rows<[number]>('SELECT count(*) FROM tables')[0]?.[0] ?? 0;
  }

  async load(code: string): Promise<StoredTable | null> {
    const [found] = this.#rows<[string]>('SELECT record FROM tables WHERE code = ?', code);
    if (!found) return null;
    const log = this.#rows<[number, string]>(
      'SELECT position, entry FROM log WHERE code = ? ORDER BY position',
      code,
    ).map(([position, entry], index) => (position === index ? entry : undefined));
    return { code, record: found[0], log };
  }

  async create(record: TableRecord): Promise<boolean> {
    const sql = 'INSERT OR IGNORE INTO tables VALUES (?, ?, ?)';
    return this.#run(sql, record.code, JSON.stringify(record), Date.now()) > 0;
  }

  async save(record: TableRecord, logLength: number): Promise<void> {
    const { code } = record;
    this.#transact(() => {
      this.#run('REPLACE INTO tables VALUES (?, ?, ?)', code, JSON.stringify(record), Date.now());
      this.#run('DELETE FROM log WHERE code = ? AND position >= ?', code, logLength);
    });
  }

  async append(code: string, index: number, entry: object): Promise<void> {
    this.#run('REPLACE INTO log VALUES (?, ?, ?)', code, index, JSON.stringify(entry));
  }

  async remove(code: string): Promise<void> {
    this.#transact(() => this.#delete(code));
  }

  async prune(ageMs: number): Promise<void> {
    const cutOff = Date.now() - ageMs;
    const old = this.#rows<[string]>('SELECT code FROM tables WHERE saved_at < ?', cutOff);
    this.#transact(() => {
      for (const [code] of old) this.#delete(code);
    });
  }

  async setAside(code: string): Promise<void> {
    this.#transact(() => {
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
    const sql = 'SELECT replay FROM replays WHERE id = ? AND expires_at > ?';
    return this.#rows<[string]>(sql, id, Date.now())[0]?.[0] ?? null;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#statements.clear();
    release(this.#db);
  }

  #sweep(): void {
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

  #transact(work: () => void): void {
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
  #run(sql: string, ...values: (string | number)[]): number {
    return this.#statement(sql).run(values).changes;
  }

  #rows<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return this.#statement(sql).raw().all(values) as Row[];
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
