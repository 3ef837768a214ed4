import { createHash } from 'node:crypto';
import type { ClientRateLimitInfo } from 'express-rate-limit';
import type { Counts } from '../directory/cluster.ts';
import type { RedisConnection } from './connection.ts';
import { keys } from './keys.ts';

const add = `
  local key, change, windowMs = KEYS[1], tonumber(ARGV[1]), ARGV[2]
  if change ~= 0 and redis.call('INCRBY', key, change) == change then
    redis.call('PEXPIRE', key, windowMs)
  end
  return {tonumber(redis.call('GET', key)) or 0, redis.call('PTTL', key)}
`;

/** Counts that all processes share, so that having more of them does not raise a limit. */
export function redisCounts(redis: RedisConnection, name: string, windowMs: number): Counts {
  const keyOf = (address: string): string =>
    keys.count(name, createHash('sha256').update(address).digest('base64url').slice(0, 16));

  async function count(address: string, change: number): Promise<ClientRateLimitInfo> {
    const counted = await redis.run<[number, number]>(add, [keyOf(address)], change, windowMs);
    const [totalHits, msLeft] = counted;
    return { totalHits, resetTime: new Date(Date.now() + msLeft) };
  }

  return {
    get: (address) => count(address, 0),
    increment: (address) => count(address, 1),
    decrement: async (address) => void (await count(address, -1)),
    resetKey: async (address) => void (await redis.ask((client) => client.del(keyOf(address)))),
  };
}
