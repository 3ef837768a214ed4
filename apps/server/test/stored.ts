import { cpSync } from 'node:fs';
import { openDatabase } from '../src/store/database.ts';
import { SqliteStore } from '../src/store/sqlite.ts';
import { scratchDir } from './scratch.ts';

/** What a data directory holds, read from a copy so that its server can go on running. */
export async function storedTables(dataDir: string) {
  const copy = scratchDir();
  cpSync(dataDir, copy, { recursive: true });
  const store = new SqliteStore(openDatabase(copy));
  const tables = new Map();
  for (const code of await store.codes()) tables.set(code, await store.load(code));
  await store.close();
  return tables;
}
