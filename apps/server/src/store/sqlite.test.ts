import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@standoff/rules';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchDir } from '../../test/scratch.ts';
import { entry, record } from '../../test/stores.ts';
import { restore } from '../table/restore.ts';
import { DATABASE_FILE, openDatabase } from './database.ts';
import { SqliteStore } from './sqlite.ts';

function open(dir = scratchDir()) {
  const db = openDatabase(dir);
  const store = new SqliteStore(db);
  onTestFinished(() => db.open && store.close());
  return { db, store };
}

function writeDatabase(sql) {
  const dir = scratchDir();
  const db = new Database(join(dir, DATABASE_FILE));
  db.exec(sql);
  db.close();
  return dir;
}

test('a replay that has expired is deleted from the file', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { db, store } = open();
  await store.saveReplay('brief', 'first', 1_000);
  await store.saveReplay('lasting', 'other', 24 * 3_600_000);
  expect(await store.loadReplay('brief')).toBe('first');
  vi.advanceTimersByTime(1_000);
  expect(await store.loadReplay('brief')).toBeNull();
  const ids = () => db.prepare('SELECT id FROM replays').raw().all();
  await vi.waitFor(() => {
    vi.advanceTimersByTime(10 * 60_000);
    expect(ids()).toEqual([['lasting']]);
  });
});

test('a full database fails a write whole, and writing works again once there is room', async () => {
  const { db, store } = open();
  await store.create(record('BCDF'));
  await store.append('BCDF', 0, entry('x'.repeat(50_000)));
  await store.save(record('BCDF', 'new'), 1);
  const before = await store.load('BCDF');
  db.exec('PRAGMA max_page_count = 1');
  await expect(store.setAside('BCDF')).rejects.toThrow(/full/);
  expect(await store.load('BCDF')).toEqual(before);

  db.exec('PRAGMA max_page_count = 10000');
  await store.setAside('BCDF');
  const [[saved, log]] = db.prepare('SELECT record, log FROM damaged').raw().all();
  expect([saved, JSON.parse(log)]).toEqual([before.record, before.log]);
});

test('a store in the first format still restores its table', async () => {
  const dir = writeDatabase(readFileSync(new URL('format-1.sql', import.meta.url), 'utf8'));
  const stored = await open(dir).store.load('BCDF');
  // The format must outlast changes to the rules, which have a version of their own.
  const version = vi.spyOn(games.duel, 'version', 'get').mockReturnValue(1);
  onTestFinished(() => version.mockRestore());
  const { record, live } = restore(stored);
  expect(record.players.map(({ name }) => name)).toEqual(['Ann', 'Zoë']);
  expect(live.view).toMatchObject({ round: 2, duellists: [{ energy: 1 }, { energy: 0 }] });
  expect(live.secrets).toEqual([{ move: 'blast' }, { move: null }]);
});

test('a store in the first format gains room for an audience, and stays in that format', async () => {
  const { db, store } = open(
    writeDatabase(readFileSync(new URL('format-1.sql', import.meta.url), 'utf8')),
  );
  expect(await store.setWatchCode('BCDF', 'TVDDDD')).toBe(true);
  await store.saveViewers('BCDF', new Map([['a', { id: 1 }]]));
  expect([await store.findWatched('TVDDDD'), (await store.loadViewers('BCDF')).size]).toEqual([
    'BCDF',
    1,
  ]);
  expect(db.prepare('PRAGMA user_version').raw().get()).toEqual([1]);
});

test('a store from a newer version, or a file that is no store, is refused and left alone', () => {
  expect(() => openDatabase(writeDatabase('PRAGMA user_version = 99'))).toThrow(/newer.*format 99/);

  const dir = scratchDir();
  const notes = 'not a database\n'.repeat(100);
  writeFileSync(join(dir, DATABASE_FILE), notes);
  expect(() => openDatabase(dir)).toThrow(/cannot use .*standoff\.db: file is not a database/);
  expect(readFileSync(join(dir, DATABASE_FILE), 'utf8')).toBe(notes);
});
