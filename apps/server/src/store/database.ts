import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@standoff/rules';
import Database from 'libsql';
import type { Logger } from 'pino';
import { migrateJournal } from './old-journal.ts';
import { isIntact, salvage } from './salvage.ts';
import { FORMAT } from './store.ts';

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

/** Added to any file that lacks them. A server that does not know them can still read it. */
const AUDIENCE_SCHEMA = `
  CREATE TABLE IF NOT EXISTS watch_codes (code TEXT PRIMARY KEY, watch_code TEXT NOT NULL UNIQUE);
  CREATE TABLE IF NOT EXISTS viewers (
    code TEXT NOT NULL, key TEXT NOT NULL, viewer TEXT NOT NULL,
    PRIMARY KEY (code, key)
  ) WITHOUT ROWID;
`;

export const DATABASE_FILE = 'standoff.db';

/** Throws an `InputError` if the directory cannot be used, or another server is using it. */
export function openDatabase(dataDir: string, log?: Logger): Database.Database {
  const file = join(dataDir, DATABASE_FILE);
  let db: Database.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const bytes = statSync(file, { throwIfNoEntry: false })?.size;
    if (bytes === 0) {
      log?.warn({ file }, 'the database has been cut to nothing: its tables and replays are gone');
    }
    db = new Database(file);
    // The lock is the operating system's, so it keeps a second server out and dies with this one.
    db.exec('PRAGMA locking_mode = EXCLUSIVE');
    if (isIntact(db, bytes ?? 0)) {
      setUp(db);
    } else {
      const keptAs = `${file}.damaged-${Date.now()}`;
      db.close();
      for (const end of ['', '-wal'])
        if (existsSync(file + end)) renameSync(file + end, keptAs + end);
      db = new Database(file);
      db.exec('PRAGMA locking_mode = EXCLUSIVE');
      setUp(db);
      log?.error({ keptAs }, 'the database is damaged: copying what can be read to a new one');
      for (const table of salvage(db, keptAs))
        log?.error({ table }, 'setting a damaged table aside');
    }
    migrateJournal(db, dataDir);
    return db;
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

function setUp(db: Database.Database): void {
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE');
  const [format] = db.prepare('PRAGMA user_version').raw().get() as [number];
  if (format === 0) db.exec(SCHEMA);
  if (format <= FORMAT) db.exec(AUDIENCE_SCHEMA);
  db.exec('COMMIT');
  if (format <= FORMAT) return;
  release(db);
  throw new Error(`a newer Standoff wrote it (format ${format}; this one reads ${FORMAT})`);
}

/** libsql keeps a closed file locked until its statements are collected, unless it is told first. */
export function release(db: Database.Database): void {
  try {
    db.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version');
  } finally {
    db.close();
  }
}
