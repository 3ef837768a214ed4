// Standoff 0.1.0 wrote to a journal in front of the database, `standoff.db-moves-N`, and left it
// behind if it was killed. Its lines are:
//   CODE SAVED_AT POSITION ENTRY
//   CODE SAVED_AT POSITION save NEW_SAVED_AT LOG_LENGTH RECORD
//   replay ID EXPIRES_AT REPLAY
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type Database from 'libsql';

const journalFile = /^standoff\.db-moves-([1-9]\d*)$/;
const tableLine = /^(\w+) (\d+) (\d+) (?:save (\d+) (\d+) )?(\{.*\})$/s;
const replayLine = /^replay (\S+) (\d+) (.*)$/s;

/** Moves any such journal into the database, and deletes it. Doing so twice changes nothing. */
export function migrateJournal(db: Database.Database, dataDir: string): void {
  const numberOf = (name: string): number => Number(journalFile.exec(name)?.[1]);
  const files = readdirSync(dataDir)
    .filter(numberOf)
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((name) => join(dataDir, name));
  if (files.length === 0) return;

  // A kill may have cut the last line short, and a power cut may have holed any with zeros.
  const lines = files
    .flatMap((file) => readFileSync(file, 'utf8').split('\n').slice(0, -1))
    .filter((line) => !line.includes('\0'));
  const addReplay = db.prepare('INSERT OR IGNORE INTO replays VALUES (?, ?, ?)');
  const addEntry = db.prepare('INSERT INTO log VALUES (?, ?, ?)');
  const saveRecord = db.prepare('REPLACE INTO tables VALUES (?, ?, ?)');
  const cutLog = db.prepare('DELETE FROM log WHERE code = ? AND position >= ?');
  // A line counts only if its table stands just where it did when the line was written.
  const findTable = db.prepare(`
    SELECT 1 FROM tables WHERE code = ? AND saved_at = ?
    AND ? = (SELECT coalesce(max(position) + 1, 0) FROM log WHERE code = tables.code)`);

  db.transaction(() => {
    for (const line of lines) {
      const [, id, expiresAt, replay] = replayLine.exec(line) ?? [];
      if (id) addReplay.run([id, Number(expiresAt), replay]);
      const [, code, savedAt, position, newSavedAt, logLength, json] = tableLine.exec(line) ?? [];
      if (!code || !findTable.get([code, Number(savedAt), Number(position)])) continue;
      if (newSavedAt) {
        saveRecord.run([code, json, Number(newSavedAt)]);
        cutLog.run([code, Number(logLength)]);
      } else {
        addEntry.run([code, Number(position), json]);
      }
    }
  })();
  // The checkpoint waits for the disk, so that a power cut cannot take both copies of a move.
  db.exec('PRAGMA wal_checkpoint');
  for (const file of files) rmSync(file);
}
