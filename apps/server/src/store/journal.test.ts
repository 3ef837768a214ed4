import * as fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { range } from '@standoff/rules';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { recordedLog, scratchDir } from '../../test/scratch.ts';
import { storedTables } from '../../test/stored.ts';
import { asStored, entry, record } from '../../test/stores.ts';
import { openDatabase } from './database.ts';
import { SqliteStore } from './sqlite.ts';

vi.mock('node:fs', { spy: true });

const CODE = 'BCDF';
const JOURNAL_BYTES = 200_000;
const isJournal = (name: string) => name.includes('-moves-');
const journalsIn = (dir: string) => fs.readdirSync(dir).filter(isJournal);
const logAfterKill = async (dir: string, code = CODE) => (await storedTables(dir)).get(code).log;

function open(dir = scratchDir()) {
  const db = openDatabase(dir);
  const { log, errors } = recordedLog();
  const store = new SqliteStore(db, { log, journalBytes: JOURNAL_BYTES });
  onTestFinished(() => db.open && store.close());
  return { dir, db, store, errors };
}

async function withMoves(...moves: unknown[]) {
  const opened = open();
  // A store begins by folding in whatever it finds.
  await setImmediate();
  await opened.store.create(record(CODE));
  for (const [index, move] of moves.entries()) await opened.store.append(CODE, index, entry(move));
  return opened;
}

function copyOf(dir: string, wanted = (_name: string) => true, to = scratchDir()) {
  for (const name of fs.readdirSync(dir).filter(wanted)) fs.cpSync(join(dir, name), join(to, name));
  return to;
}

/** Plays seeded steps in one millisecond. Gives the table and a copy of its files after each. */
async function history() {
  const date = vi.spyOn(Date, 'now').mockReturnValue(1_000);
  onTestFinished(() => date.mockRestore());
  let { dir, store } = await withMoves();
  const rare = ['save', 'rematch', 'replace', 'restart'];
  const kinds = fc.constantFrom('move', 'move', 'move', 'move', ...rare);
  const steps = fc.sample(kinds, { seed: 8, numRuns: 40 });
  expect(new Set(steps).size).toBe(5);
  const moments = [{ table: await store.load(CODE), files: copyOf(dir) }];
  let key = 'key';
  let log = [];
  for (const [at, step] of steps.entries()) {
    if (step === 'move') {
      await store.append(CODE, log.length, entry(`${at}\n\u2028🤠`));
      log = [...log, entry(`${at}\n\u2028🤠`)];
    } else if (step === 'restart') {
      // Which leaves the log in the database, for later steps to add to or cut.
      await store.close();
      store = open(dir).store;
    } else {
      key = `key ${at}`;
      if (step !== 'save') log = [];
      if (step === 'replace') await store.remove(CODE).then(() => store.create(record(CODE, key)));
      else await store.save(record(CODE, key), log.length);
    }
    const table = { code: CODE, record: JSON.stringify(record(CODE, key)), log: asStored(...log) };
    expect(await store.load(CODE)).toEqual(table);
    moments.push({ table, files: copyOf(dir) });
  }
  return moments;
}

test('a kill at any moment loses nothing, and brings back nothing that was cut', async () => {
  for (const { table, files } of await history()) {
    expect((await storedTables(files)).get(CODE)).toEqual(table);
  }
});

test('if a power cut leaves the journal behind or ahead, the table is as it once was', async () => {
  const moments = await history();
  for (const [at, { files }] of moments.entries()) {
    for (const other of [moments[at - 4], moments[at + 4]].filter(Boolean)) {
      const database = copyOf(files, (name) => !isJournal(name));
      const found = await storedTables(copyOf(other.files, isJournal, database));
      expect(moments.map(({ table }) => table)).toContainEqual(found.get(CODE));
    }
  }
});

test('a line that is cut short or holed ends the log, and play goes on from there', async () => {
  const { dir } = await withMoves(0, 1, 2);
  const [name] = journalsIn(dir);
  const text = fs.readFileSync(join(dir, name), 'utf8');
  for (const [damaged, left] of [
    [text.slice(0, -1), [0, 1]],
    [text.replace('"at":1', '\0\0\0\0\0\0'), [0]],
  ]) {
    const killed = copyOf(dir);
    fs.writeFileSync(join(killed, name), damaged);
    await open(killed).store.append(CODE, left.length, entry('next'));
    expect(await logAfterKill(killed)).toEqual(asStored(...[...left, 'next'].map(entry)));
  }
});

test('a move or a save that only partly fits on the disk is refused, and spoils no other', async () => {
  const { dir, store } = await withMoves(0);
  const { writeSync } = await vi.importActual('node:fs');
  for (const write of [
    () => store.append(CODE, 1, entry('a long one')),
    () => store.save(record(CODE, 'new'), 0),
  ]) {
    fs.writeSync.mockImplementationOnce((file, text, at) => writeSync(file, text.slice(0, -1), at));
    await expect(write()).rejects.toThrow(/full/);
  }
  await store.append(CODE, 1, entry(1));
  const log = asStored(entry(0), entry(1));
  const table = { code: CODE, record: JSON.stringify(record(CODE)), log };
  expect([await store.load(CODE), (await storedTables(dir)).get(CODE)]).toEqual([table, table]);
});

test('after a kill, a table whose last save is only in the journal is not pruned as old', async () => {
  const date = vi.spyOn(Date, 'now').mockReturnValue(1_000);
  onTestFinished(() => date.mockRestore());
  const { dir, store } = await withMoves();
  await store.create(record('OLD'));
  date.mockReturnValue(5_000);
  await store.save(record(CODE), 0);
  const next = open(copyOf(dir)).store;
  await next.prune(3_000);
  expect(await next.codes()).toEqual([CODE]);
});

test('a full journal is folded in and deleted while moves go on, and a kill meanwhile is safe', async () => {
  const { dir, store } = await withMoves();
  const others = range(1, 120).map((n) => `T${n}`);
  for (const code of others) await store.create(record(code));
  for (const code of others) await store.append(code, 0, entry(code));
  const [full] = journalsIn(dir);
  await store.append(CODE, 0, entry('x'.repeat(JOURNAL_BYTES)));

  const kills = [];
  while (journalsIn(dir).includes(full) && kills.length < 10) {
    await store.append('T1', kills.length + 1, entry(0));
    kills.push(copyOf(dir));
    await setImmediate();
  }
  expect(kills).toHaveLength(3);
  for (const [at, killed] of [...kills, dir].entries()) {
    const tables = await storedTables(killed);
    const lengths = ['T1', 'T120', CODE].map((code) => tables.get(code).log.length);
    expect(lengths).toEqual([Math.min(at + 2, 4), 1, 1]);
  }
});

test('a journal that cannot be folded in is kept, and a clean stop leaves none', async () => {
  const { dir, db, store } = await withMoves('x'.repeat(50_000));
  db.exec('PRAGMA max_page_count = 1');
  await expect(store.close()).rejects.toThrow(/full/);
  await open(dir).store.close();
  expect(fs.readdirSync(dir)).toEqual(['standoff.db']);
  expect(await logAfterKill(dir)).toHaveLength(1);
});

test('a fold that fails is logged, and play goes on', async () => {
  const { dir, db, store, errors } = await withMoves();
  db.exec('PRAGMA max_page_count = 1');
  await store.append(CODE, 0, entry('x'.repeat(JOURNAL_BYTES)));
  await vi.waitFor(() => expect(errors()).toHaveLength(1));
  expect(errors()[0].err.message).toMatch(/full/);
  await store.append(CODE, 1, entry(1));
  expect(await logAfterKill(dir)).toHaveLength(2);
  db.exec('PRAGMA max_page_count = 10000');
});

test('a replay outlasts a kill, the loss of all but the journal, and a clean stop', async () => {
  const { dir, store } = await withMoves();
  const database = copyOf(dir, (name) => !isJournal(name));
  const text = JSON.stringify({ said: 'two\nlines\u2028🤠' });
  await store.saveReplay('a-b_C', text, 3_600_000);
  const dirs = [copyOf(dir), copyOf(dir, isJournal, database), dir];
  await store.close();
  for (const each of dirs) {
    const next = open(each).store;
    await next.saveReplay('a-b_C', 'another', 3_600_000);
    expect(await next.loadReplay('a-b_C')).toBe(text);
  }
});
