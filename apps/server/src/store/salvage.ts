import type Database from 'libsql';

const SMALLEST_PAGE_BYTES = 512;

/** SQLite reads the missing end of a page as zeros, and its own check may not notice. */
export function isIntact(db: Database.Database, fileBytes: number): boolean {
  try {
    const [verdict] = db.prepare('PRAGMA quick_check(1)').raw().get() as [string];
    return verdict === 'ok' && fileBytes % SMALLEST_PAGE_BYTES === 0;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_CORRUPT') return false;
    throw error;
  }
}

/** Copies what can be read of a damaged file into a new database. Gives the codes that it could not. */
export function salvage(db: Database.Database, damagedFile: string): string[] {
  // Without this, SQLite reads nothing of a file that is shorter than its header says.
  db.exec('PRAGMA writable_schema = ON');
  db.prepare('ATTACH ? AS old').run([damagedFile]);
  // `json` throws on a text that has lost its end.
  const copy = (table: string, where: string, key: string): number =>
    db.prepare(`INSERT INTO ${table} SELECT * FROM old.${table} WHERE ${where}`).run([key]).changes;
  const copyTable = db.transaction((code: string) => {
    if (!copy('tables', 'code = ? AND json(record) NOTNULL', code)) throw new Error('no record');
    copy('log', 'code = ? AND json(entry) NOTNULL', code);
    // A table is worth having without its audience.
    succeeds(() => copy('watch_codes', 'code = ?', code));
    succeeds(() => copy('viewers', 'code = ? AND json(viewer) NOTNULL', code));
  });

  for (const id of keysOf(db, 'replays', 'id')) {
    succeeds(() => copy('replays', 'id = ? AND json(replay) NOTNULL', id));
  }
  const lost = keysOf(db, 'tables', 'code').filter((code) => !succeeds(() => copyTable(code)));
  db.exec('DETACH old; PRAGMA writable_schema = OFF');
  return lost;
}

/** Reads both the table and its index, each as far as it goes, since either may be what is damaged. */
function keysOf(db: Database.Database, table: string, column: string): string[] {
  const keys = new Set<string>();
  for (const way of ['NOT INDEXED', `ORDER BY ${column}`]) {
    succeeds(() => {
      const rows = db.prepare(`SELECT ${column} FROM old.${table} ${way}`).raw().iterate();
      for (const [key] of rows as Iterable<[unknown]>) if (typeof key === 'string') keys.add(key);
    });
  }
  return [...keys];
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
