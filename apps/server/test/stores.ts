import { onTestFinished } from 'vitest';
import { RedisConnection } from '../src/redis/connection.ts';
import { Lease } from '../src/redis/lease.ts';
import { RedisStore } from '../src/redis/store.ts';
import { checkSetup, newRecord } from '../src/table/match/setup.ts';
import { recordedLog } from './scratch.ts';

export const record = (code: string, key = 'key') =>
  newRecord(code, key, checkSetup(), '0'.repeat(64));
export const entry = (at: unknown) => ({ type: 'expire', at });
export const asStored = (...entries: object[]) => entries.map((each) => JSON.stringify(each));

/** One process's store. Its lease is renewed only when the test says. */
export async function redisStore(url: string) {
  const redis = await RedisConnection.open(new URL(url));
  const lease = new Lease(redis, { name: 'test', address: '127.0.0.1:1' }, recordedLog().log);
  await lease.renew();
  onTestFinished(() => redis.close());
  return { store: new RedisStore(redis, lease), lease };
}
