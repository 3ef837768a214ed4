import { expect, test, vi } from 'vitest';
import { openDatabase } from '../src/store/database.ts';
import { SqliteStore } from '../src/store/sqlite.ts';
import { Device } from './device.ts';
import { createRoom, localServer, lock, post, startedMatch } from './local-server.ts';
import { freePort } from './raw.ts';
import { storedTables } from './stored.ts';

test.each([
  ['a record that is not JSON', 'UPDATE tables SET record = substr(record, 1, 150) WHERE code = ?'],
  ['a record of the wrong shape', "UPDATE tables SET record = '{}' WHERE code = ?"],
  ['a move that is missing', 'DELETE FROM log WHERE position = 0 AND code = ?'],
  [
    'a move that is illegal',
    "UPDATE log SET entry = replace(entry, 'guard', 'blast') WHERE code = ?",
  ],
])('a table with %s is set aside with a log line, and the rest start', async (_damage, sql) => {
  const first = await localServer();
  const [damaged, sound] = [await startedMatch(first.url), await startedMatch(first.url)];
  for (const phone of damaged.phones) await phone.act(lock('guard'));
  await first.stop();

  const db = openDatabase(first.dataDir);
  db.prepare(sql).run([damaged.code]);
  const { url, errors, lines, restored } = await localServer({
    openStore: () => new SqliteStore(db),
  });
  await restored;
  expect(errors()).toMatchObject([{ table: damaged.code, msg: 'setting a damaged table aside' }]);
  expect(lines.join()).not.toContain('Player');
  expect(db.prepare('SELECT code FROM damaged').raw().all()).toEqual([[damaged.code]]);
  expect((await fetch(`${url}/api/rooms/${damaged.code}`)).status).toBe(404);
  expect((await Device.join(url, sound.code)).table.match).not.toBeNull();
});

test('a server that is still starting never says that one is gone', async () => {
  const first = await localServer();
  const { code } = await createRoom(first.url);
  await first.stop();

  const store = new SqliteStore(openDatabase(first.dataDir));
  let restore = () => {};
  const prune = vi.spyOn(store, 'prune').mockReturnValue(
    new Promise((resolve) => {
      restore = resolve;
    }),
  );
  const port = await freePort();
  const starting = localServer({ port, openStore: () => store });
  await vi.waitFor(() => expect(prune).toHaveBeenCalled(), 30_000);
  const url = `http://127.0.0.1:${port}`;
  const statuses = async () => [
    (await fetch(`${url}/healthz`)).status,
    (await fetch(`${url}/api/rooms/${code}`)).status,
    (await post(`${url}/matchmake/joinById/${code}`)).status,
  ];
  expect(await statuses()).toEqual([503, 503, 503]);
  restore();
  await starting;
  expect(await statuses()).toEqual([200, 200, 200]);
});

test('after a restart, a table that is asked for comes back first, and the others unasked', async () => {
  const first = await localServer();
  const codes = [];
  for (let count = 0; count < 3; count++) codes.push((await createRoom(first.url)).code);
  await first.stop();

  const store = new SqliteStore(openDatabase(first.dataDir));
  const [slow, , last] = await store.codes();
  const load = store.load.bind(store);
  let finishSlow = () => {};
  const slowness = new Promise((resolve) => {
    finishSlow = resolve;
  });
  const loads = vi.spyOn(store, 'load').mockImplementation(async (code) => {
    if (code === slow) await slowness;
    return await load(code);
  });
  const { url, restored } = await localServer({ openStore: () => store });
  expect((await Device.join(url, last)).table.code).toBe(last);
  finishSlow();
  await restored;
  expect(loads.mock.calls.flat().sort()).toEqual(codes.sort());
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('standoff_tables 3\n');
});

test('a table that has expired does not come back with a restart', async () => {
  const { url, clock, dataDir } = await localServer({ limits: { unusedTableMs: 1_000 } });
  const { code } = await createRoom(url);
  expect([...(await storedTables(dataDir)).keys()]).toEqual([code]);
  await clock.advance(1_000);
  expect((await storedTables(dataDir)).size).toBe(0);
});
