import type { IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { InputError } from '@standoff/rules';
import type { Logger } from 'pino';
import type { Cluster } from '../directory/cluster.ts';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { FORMAT } from '../store/store.ts';
import { RedisConnection } from './connection.ts';
import { redisCounts } from './counts.ts';
import { forgivingClient } from './forgiving-client.ts';
import { keys } from './keys.ts';
import { Lease } from './lease.ts';
import { isRelayed, relay } from './relay.ts';
import { RedisStore } from './store.ts';

/** By then the holder has pinged or dropped a quiet socket, unless it has stalled. */
const SILENT_HEARTBEATS = 4;
const PRUNE_EVERY_MS = 60 * 60_000;

export interface RedisOptions {
  readonly redisUrl: URL;
  readonly name: string;
  readonly peerAddress: string | undefined;
}

interface RedisClusterOptions extends RedisOptions {
  readonly bound: AddressInfo;
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** Throws an `InputError` if Redis cannot be used. */
export async function joinRedisCluster(options: RedisClusterOptions): Promise<Cluster> {
  const { redisUrl, name, bound, log } = options;
  const redis = await RedisConnection.open(redisUrl);
  const address = options.peerAddress ?? likelyAddress(bound, redis);
  const lease = new Lease(redis, { name, address }, log);
  try {
    await checkFormat(redis);
    await lease.renew();
  } catch (error) {
    redis.close();
    throw new InputError(`cannot use Redis at ${redisUrl.host}: ${(error as Error).message}`);
  }
  lease.keep();
  log.info({ lease: lease.id, address }, 'joined the others at Redis');
  await warnOfRisks(redis, log);
  return clusterOn(redis, lease, options);
}

/**
 * A room's id is its table's code and its holder's lease. So whatever a stalled process does to its
 * rooms on waking, Colyseus never takes them for those that have replaced them.
 */
function clusterOn(redis: RedisConnection, lease: Lease, options: RedisClusterOptions): Cluster {
  const { redisUrl, limits, log, metrics } = options;
  const store = new RedisStore(redis, lease);
  let relayed = 0;
  setInterval(() => {
    store.prune(limits.storedTableMs).catch((err) => log.warn({ err }, 'cannot prune'));
  }, PRUNE_EVERY_MS).unref();
  metrics.gauge('redis_up', '1 while the lease is being renewed.', () => Number(lease.isInTouch));
  metrics.gauge('relayed_connections', 'Connections passed to a peer.', () => relayed);

  async function relayTo(holder: string, upgrade: IncomingMessage): Promise<void> {
    relayed++;
    try {
      const address = await redis.ask((client) => client.hget(keys.addresses, holder));
      if (address) await relay(upgrade, address, SILENT_HEARTBEATS * limits.heartbeatMs);
    } catch (err) {
      log.warn({ err, lease: holder }, 'cannot pass a connection on: see --peer-address');
    } finally {
      relayed--;
      upgrade.socket.destroy();
    }
  }

  return {
    store,
    newRedisClient: () => forgivingClient(redisUrl, log),
    isInTouch: () => lease.isInTouch,
    // None: tables then spread over the processes as their phones do, and empty ones cost nothing.
    codesToRestore: async () => [],
    roomIdOf: (code) => `${code}-${lease.id}`,
    claim: (code) => store.claim(code).then((holder) => holder && `${code}-${holder}`),
    relay(upgrade, roomId) {
      const [, holder] = /^[A-Z]+-(.+)$/.exec(roomId) ?? [];
      if (!holder || holder === lease.id || isRelayed(upgrade)) return false;
      void relayTo(holder, upgrade);
      return true;
    },
    counts: (name, windowMs) => redisCounts(redis, name, windowMs),
    lease,
    leave: () => lease.release(),
  };
}

/** The other processes reach Redis too, so they can probably reach the address that it sees. */
function likelyAddress({ address, port }: AddressInfo, redis: RedisConnection): string {
  const host = ['::', '0.0.0.0'].includes(address) ? (redis.localAddress ?? address) : address;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

async function checkFormat(redis: RedisConnection): Promise<void> {
  await redis.ask((client) => client.setnx(keys.format, FORMAT));
  const format = Number(await redis.ask((client) => client.get(keys.format)));
  if (format !== FORMAT) {
    throw new Error(`another Standoff wrote it (format ${format}; this one reads ${FORMAT})`);
  }
}

async function warnOfRisks(redis: RedisConnection, log: Logger): Promise<void> {
  // A hosted Redis may refuse the question.
  const info = await redis.ask((client) => client.info()).catch(() => '');
  if (info.includes('aof_enabled:0')) {
    log.warn('Redis will lose moves if it restarts: set appendonly yes and appendfsync always');
  }
  if (/maxmemory_policy:(?!noeviction)/.test(info)) {
    log.warn('Redis may delete tables to make room: set maxmemory-policy noeviction');
  }
}
