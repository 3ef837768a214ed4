// @module-tag long
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { needs, startRedis } from '../../test/programs.ts';
import { asStored, entry, record, redisStore } from '../../test/stores.ts';
import { wireTo } from '../../test/wire.ts';
import { keys } from './keys.ts';
import { LEASE_MS, RENEW_EVERY_MS } from './lease.ts';

needs('redis-server');

const CODE = 'BCDF';
const eventually = (check) => vi.waitFor(check, 30_000);

/** Two processes, of which the first holds a table with one move. */
async function two() {
  const redis = await startRedis();
  const wire = await wireTo(redis.port);
  const [holder, other] = [await redisStore(wire.url), await redisStore(redis.url)];
  await holder.store.create(record(CODE));
  await holder.store.append(CODE, 0, entry(0));
  const lost = vi.fn();
  holder.lease.on('lost', lost);
  /** The other process renews its lease, as if `ms` had passed since anyone did. */
  async function renewAfter(ms: number) {
    await redis.client.hincrby(keys.clock, 'movedAt', -ms);
    await other.lease.renew();
  }
  async function outlastHolder() {
    for (let ms = 0; ms < LEASE_MS; ms += RENEW_EVERY_MS) await renewAfter(RENEW_EVERY_MS);
  }
  return { redis, wire, holder, other, lost, renewAfter, outlastHolder };
}

describe('leases', () => {
  test('a table stays with its holder, unpruned, until its lease runs out', async () => {
    const { holder, other, outlastHolder } = await two();
    await other.store.prune(-1_000);
    expect(await other.store.claim(CODE)).toBe(holder.lease.id);
    expect(await other.store.create(record(CODE))).toBe(false);
    await expect(other.store.append(CODE, 1, entry(1))).rejects.toThrow(/does not hold/);
    await outlastHolder();
    expect(await other.store.claim(CODE)).toBe(other.lease.id);
    expect(await other.store.claim('ZZZZ')).toBeNull();
  });

  test('of several processes that claim a table at once, one gets it', async () => {
    const { redis, holder } = await two();
    const heirs = await Promise.all([1, 2, 3, 4].map(() => redisStore(redis.url)));
    await holder.lease.release();
    const owners = await Promise.all(heirs.map(({ store }) => store.claim(CODE)));
    expect(new Set(owners).size).toBe(1);
    expect(heirs.map(({ lease }) => lease.id)).toContain(owners[0]);
  });

  test('an hour in which nobody could renew costs nobody their lease', async () => {
    const { holder, other, renewAfter } = await two();
    await renewAfter(3_600_000);
    expect(await other.store.claim(CODE)).toBe(holder.lease.id);
  });

  test.each([
    ['append', (store) => store.append(CODE, 1, entry('stale'))],
    ['save', (store) => store.save(record(CODE, 'stale'), 0)],
    ['remove', (store) => store.remove(CODE)],
    ['setAside', (store) => store.setAside(CODE)],
  ])('a holder that wakes after its lease cannot %s, and learns that', async (_name, write) => {
    const { holder, other, lost, outlastHolder } = await two();
    await outlastHolder();
    await other.store.claim(CODE);
    const before = await other.store.load(CODE);
    await expect(write(holder.store)).rejects.toThrow(/notOurs/);
    expect(await other.store.load(CODE)).toEqual(before);
    expect(lost).toHaveBeenCalledOnce();
  });

  test('a lease that has run out is not renewed, but replaced by one with no tables', async () => {
    const { holder, lost, outlastHolder } = await two();
    const { id } = holder.lease;
    await outlastHolder();
    await holder.lease.renew();
    expect([holder.lease.id === id, holder.lease.isInTouch]).toEqual([false, true]);
    expect(lost).toHaveBeenCalledOnce();
    await expect(holder.store.append(CODE, 1, entry(1))).rejects.toThrow(/does not hold/);
  });
});

describe('writes in doubt', () => {
  test('a save whose answer was lost is undone by the next, and no move comes between', async () => {
    const { wire, holder, other } = await two();
    await holder.store.save(record(CODE), 1);
    const before = await other.store.load(CODE);
    wire.losing.answers = true;
    await expect(holder.store.save(record(CODE, 'new match'), 0)).rejects.toThrow();
    expect((await other.store.load(CODE)).log).toEqual([]);
    wire.losing.answers = false;
    await eventually(() => holder.lease.renew());
    await expect(holder.store.append(CODE, 1, entry(1))).rejects.toThrow(/saveFirst/);
    await holder.store.save(record(CODE), 1);
    expect(await other.store.load(CODE)).toEqual(before);
  });

  test('a write that was given up on, and arrives after a later one, changes nothing', async () => {
    const { redis, wire, holder, other } = await two();
    wire.losing.requests = true;
    await expect(holder.store.append(CODE, 1, entry('late'))).rejects.toThrow();
    wire.losing.requests = false;
    await eventually(() => holder.store.append(CODE, 1, entry(1)));
    expect(await text(connect(redis.port, '127.0.0.1').end(wire.lost[0]))).toContain('overtaken');
    expect((await other.store.load(CODE)).log).toEqual(asStored(entry(0), entry(1)));
  });

  test('if Redis has lost a move, none is written after the gap', async () => {
    const { redis, holder, other, lost } = await two();
    const older = await redis.client.dumpBuffer(keys.table(CODE));
    await holder.store.append(CODE, 1, entry(1));
    await redis.client.restore(keys.table(CODE), 0, older, 'REPLACE');
    await expect(holder.store.append(CODE, 2, entry(2))).rejects.toThrow(/forgotten/);
    expect((await other.store.load(CODE)).log).toEqual(asStored(entry(0)));
    expect(lost).toHaveBeenCalledOnce();
  });

  test('a full Redis refuses a write whole, with an error that quotes none of it', async () => {
    const { redis, holder } = await two();
    const before = await holder.store.load(CODE);
    await redis.client.config('SET', 'maxmemory', 1);
    const error = await holder.store.save(record(CODE, 'private'), 0).catch((error) => error);
    expect(error.message).toContain('OOM');
    expect(inspect(error, { depth: null })).not.toContain('private');
    expect(await holder.store.load(CODE)).toEqual(before);
  });
});
