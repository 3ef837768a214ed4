import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { needs, startRedis } from '../../test/programs.ts';
import { scratchDir } from '../../test/scratch.ts';
import { asStored, entry, record, redisStore } from '../../test/stores.ts';
import { openDatabase } from './database.ts';
import { SqliteStore } from './sqlite.ts';

/** Each makes an empty place, and gives a function that opens a store on it. */
const kinds = {
  async SQLite() {
    const dir = scratchDir();
    return async () => {
      const db = openDatabase(dir);
      const store = new SqliteStore(db);
      onTestFinished(() => db.open && store.close());
      return store;
    };
  },
  async Redis() {
    const { url } = await startRedis();
    return async () => (await redisStore(url)).store;
  },
};

describe('SQLite', () => testStore('SQLite'));
describe('Redis', { tags: ['long'] }, () => {
  needs('redis-server');
  testStore('Redis');
});

function testStore(kind) {
  async function opened() {
    const open = await kinds[kind]();
    const store = await open();
    const reopen = () => store.close().then(open);
    return { store, reopen };
  }

  test('a table and its log are read back as written, by the next process too', async () => {
    const { store, reopen } = await opened();
    const entries = Array.from({ length: 12 }, (_, at) => entry(`"${at}" 将 🤠`));
    await store.create(record('BCDF'));
    for (const [index, each] of entries.entries()) await store.append('BCDF', index, each);
    const table = {
      code: 'BCDF',
      record: JSON.stringify(record('BCDF')),
      log: asStored(...entries),
    };
    expect(await store.load('BCDF')).toEqual(table);
    expect(await (await reopen()).load('BCDF')).toEqual(table);
  });

  test('a save replaces the record and cuts the log, which goes on from there', async () => {
    const { store } = await opened();
    await store.create(record('BCDF'));
    for (const index of [0, 1, 2]) await store.append('BCDF', index, entry(index));
    await store.save(record('BCDF', 'new'), 1);
    expect(await store.load('BCDF')).toMatchObject({
      record: JSON.stringify(record('BCDF', 'new')),
      log: asStored(entry(0)),
    });
    await store.append('BCDF', 1, entry(9));
    expect((await store.load('BCDF')).log).toEqual(asStored(entry(0), entry(9)));
  });

  test('a code that is in use cannot be created again', async () => {
    const { store } = await opened();
    const made = await Promise.all(
      ['first', 'second'].map((key) => store.create(record('BCDF', key))),
    );
    expect(made).toEqual([true, false]);
    expect((await store.load('BCDF')).record).toBe(JSON.stringify(record('BCDF', 'first')));
  });

  test.each(['remove', 'setAside'])('%s frees a code, and leaves nothing under it', async (end) => {
    const { store } = await opened();
    for (const code of ['BBBB', 'CCCC']) {
      await store.create(record(code));
      await store.append(code, 0, entry(0));
    }
    await store[end]('BBBB');
    expect([await store.codes(), await store.count()]).toEqual([['CCCC'], 1]);
    expect(await store.load('BBBB')).toBeNull();
    expect(await store.create(record('BBBB'))).toBe(true);
    expect([(await store.load('BBBB')).log, (await store.load('CCCC')).log]).toEqual([
      [],
      asStored(entry(0)),
    ]);
  });

  test('a watch code belongs to one table, and is kept with its viewers for the next process', async () => {
    const { store, reopen } = await opened();
    for (const code of ['BBBB', 'CCCC']) await store.create(record(code));
    const taken = [];
    for (const code of ['BBBB', 'BBBB', 'CCCC'])
      taken.push(await store.setWatchCode(code, 'TVDDDD'));
    expect(taken).toEqual([true, true, false]);
    await store.saveViewers(
      'BBBB',
      new Map([
        ['a', { id: 1 }],
        ['b', { id: 2 }],
      ]),
    );
    await store.saveViewers(
      'BBBB',
      new Map([
        ['a', null],
        ['b', { id: 3 }],
      ]),
    );
    const next = await reopen();
    expect([await next.findWatched('TVDDDD'), await next.findWatched('TVFFFF')]).toEqual([
      'BBBB',
      null,
    ]);
    expect(await next.loadViewers('BBBB')).toEqual(new Map([['b', '{"id":3}']]));
    expect((await next.load('BBBB')).log).toEqual([]);
  });

  test.each(['remove', 'setAside'])(
    '%s frees a watch code, and forgets the viewers',
    async (end) => {
      const { store } = await opened();
      await store.create(record('BBBB'));
      await store.setWatchCode('BBBB', 'TVDDDD');
      await store.saveViewers('BBBB', new Map([['a', { id: 1 }]]));
      await store[end]('BBBB');
      expect([await store.findWatched('TVDDDD'), (await store.loadViewers('BBBB')).size]).toEqual([
        null,
        0,
      ]);
    },
  );

  test('pruning removes only tables that have not been saved for that long', async () => {
    const { store, reopen } = await opened();
    const date = vi.spyOn(Date, 'now').mockReturnValue(1_000);
    onTestFinished(() => date.mockRestore());
    for (const code of ['BBBB', 'CCCC']) await store.create(record(code));
    date.mockReturnValue(5_000);
    await store.save(record('CCCC'), 0);
    const next = await reopen();
    await next.prune(3_000);
    expect([await next.codes(), await next.load('BBBB')]).toEqual([['CCCC'], null]);
  });

  test('a replay is kept as first saved, until it expires', async () => {
    const { store } = await opened();
    await store.saveReplay('lasting', 'first', 3_600_000);
    await store.saveReplay('lasting', 'second', 3_600_000);
    await store.saveReplay('brief', 'other', 1);
    await vi.waitFor(async () => expect(await store.loadReplay('brief')).toBeNull(), 30_000);
    expect(await store.loadReplay('lasting')).toBe('first');
  });

  test('a store that cannot write rejects, and never throws', async () => {
    const { store } = await opened();
    await store.create(record('BCDF'));
    await store.close();
    await expect(store.append('BCDF', 0, entry(0))).rejects.toThrow();
    await expect(store.save(record('BCDF'), 0)).rejects.toThrow();
  });
}
