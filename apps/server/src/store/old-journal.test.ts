import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchDir } from '../../test/scratch.ts';
import { asStored, entry, record } from '../../test/stores.ts';
import { openDatabase } from './database.ts';
import { SqliteStore } from './sqlite.ts';

const CODE = 'BCDF';
const move = (savedAt, position, at) => `${CODE} ${savedAt} ${position} ${asStored(entry(at))}\n`;
const save = (savedAt, position, newSavedAt, logLength) =>
  `${CODE} ${savedAt} ${position} save ${newSavedAt} ${logLength} ${asStored(record(CODE, 'new'))}\n`;

/** A table that was saved at time 100, with one move in the database and these journal files. */
async function killedWith(journals: Record<number, string>) {
  const dir = scratchDir();
  const db = openDatabase(dir);
  const store = new SqliteStore(db);
  await store.create(record(CODE));
  await store.append(CODE, 0, entry('first'));
  db.exec('UPDATE tables SET saved_at = 100');
  await store.close();
  for (const [number, text] of Object.entries(journals)) {
    writeFileSync(join(dir, `standoff.db-moves-${number}`), text);
  }
  return dir;
}

async function read(dir: string) {
  const store = new SqliteStore(openDatabase(dir));
  const found = { ...(await store.load(CODE)), replay: await store.loadReplay('a-b_C') };
  await store.close();
  return found;
}

test('moves, saves and replays come into the database in order, and the journal goes', async () => {
  const odd = '\n\u2028🤠';
  const dir = await killedWith({
    9: move(100, 1, 1) + save(100, 2, 101, 0) + move(101, 0, odd),
    10: `${move(101, 1, 'last')}replay a-b_C 9000000000000 {"said":"hi"}\n`,
  });
  const again = scratchDir();
  cpSync(dir, again, { recursive: true });
  const found = await read(dir);
  expect(found).toEqual({
    code: CODE,
    record: JSON.stringify(record(CODE, 'new')),
    log: asStored(entry(odd), entry('last')),
    replay: '{"said":"hi"}',
  });
  expect(readdirSync(dir)).toEqual(['standoff.db']);

  // As if it had been killed before it could delete them.
  cpSync(join(dir, 'standoff.db'), join(again, 'standoff.db'));
  expect(await read(again)).toEqual(found);
});

test.each([
  ['is cut short', move(100, 1, 1) + move(100, 2, 2).slice(0, -1)],
  ['is holed', move(100, 1, 1) + move(100, 2, 2).replace('"at"', '\0\0\0\0') + move(100, 3, 3)],
  ['is already in the database', move(100, 0, 'first') + move(100, 1, 1)],
  ['follows another save', move(100, 1, 1) + move(99, 2, 2)],
])('a line that %s is left out', async (_, text) => {
  expect((await read(await killedWith({ 1: text }))).log).toEqual(
    asStored(entry('first'), entry(1)),
  );
});
