import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { LeaseEvents } from '../directory/cluster.ts';
import type { RedisConnection } from './connection.ts';
import { keys } from './keys.ts';

export const RENEW_EVERY_MS = 1_000;
export const LEASE_MS = 6_000;
const PEERS_TO_ASK = 3;

/**
 * Leases run on a clock that only renewals move, by at most one interval each. It stands still
 * while Redis is away, so the first process back does not find that all the others have expired.
 */
const renew = `
  local clockKey, leases, addresses = unpack(KEYS)
  local id, address, isNew = unpack(ARGV)
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local passed = now - (redis.call('HGET', clockKey, 'movedAt') or now)
  local step = math.max(0, math.min(passed, ${RENEW_EVERY_MS}))
  local clock = redis.call('HINCRBY', clockKey, 'ms', step)
  redis.call('HSET', clockKey, 'movedAt', now)

  if isNew == 'false' and not redis.call('ZSCORE', leases, id) then return nil end
  redis.call('ZADD', leases, clock + ${LEASE_MS}, id)
  redis.call('HSET', addresses, id, address)
  for _, expired in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', clock)) do
    redis.call('ZREM', leases, expired)
    redis.call('HDEL', addresses, expired)
  end
  return redis.call('HRANDFIELD', addresses, ${PEERS_TO_ASK}, 'WITHVALUES')
`;

const release = `
  redis.call('ZREM', KEYS[1], ARGV[1])
  redis.call('HDEL', KEYS[2], ARGV[1])
`;

export interface Holder {
  readonly name: string;
  /** `HOST:PORT`, at which the other processes reach this one. */
  readonly address: string;
}

/**
 * A process's right to its tables. One lease covers them all, so an idle table costs nothing. A
 * lease that has ended never returns: the process starts again, with a new id and no tables.
 */
export class Lease extends EventEmitter<LeaseEvents> {
  readonly #redis: RedisConnection;
  readonly #holder: Holder;
  readonly #log: Logger;
  #id: string;
  #isNew = true;
  #isFailing = false;
  #isReleased = false;
  #peers: string[] = [];
  /** How many renewals in a row have failed here while another process was doing well. */
  #failedAlone = 0;

  constructor(redis: RedisConnection, holder: Holder, log: Logger) {
    super();
    this.#redis = redis;
    this.#holder = holder;
    this.#log = log;
    this.#id = this.#newId();
  }

  get id(): string {
    return this.#id;
  }

  get isInTouch(): boolean {
    return !this.#isNew && !this.#isFailing;
  }

  /** Takes or extends the lease, and ends any other that has run out. Rejects if Redis does. */
  async renew(): Promise<void> {
    if (this.#isReleased) return;
    const id = this.#id;
    const peers = await this.#redis.run<string[] | null>(
      renew,
      [keys.clock, keys.leases, keys.addresses],
      id,
      this.#holder.address,
      String(this.#isNew),
    );
    if (!peers) this.forfeit(id, 'it ran out');
    if (!peers || id !== this.#id) return await this.renew();
    if (this.#isFailing) this.#log.info('Redis is back');
    this.#peers = peers.filter((_, index) => index % 2 === 1);
    this.#isNew = false;
    this.#isFailing = false;
    this.#failedAlone = 0;
    this.emit('renewed');
  }

  /** Renews the lease until it is released. */
  keep(): void {
    setTimeout(async () => {
      await this.renew().catch((err) => this.#failed(err));
      if (!this.#isReleased) this.keep();
    }, RENEW_EVERY_MS).unref();
  }

  /** Gives up every table, unless that lease has been given up already. */
  forfeit(id: string, why: string): void {
    if (id !== this.#id || this.#isReleased) return;
    this.#log.warn({ why }, 'lost the lease: the tables here start again from Redis');
    this.#id = this.#newId();
    this.#isNew = true;
    this.emit('lost');
    void this.#end(id);
  }

  async release(): Promise<void> {
    this.#isReleased = true;
    await this.#end(this.#id);
  }

  async #end(id: string): Promise<void> {
    // If Redis is away, the lease runs out instead.
    await this.#redis.run(release, [keys.leases, keys.addresses], id).catch(() => {});
  }

  /**
   * If Redis is away for everybody, the tables wait here. If the others can reach it, they take the
   * tables, and the phones must be sent after them.
   */
  async #failed(err: unknown): Promise<void> {
    if (this.#isReleased) return;
    if (!this.#isFailing) this.#log.error({ err }, 'Redis is away');
    this.#isFailing = true;
    const others = this.#isNew ? [] : this.#peers.filter((peer) => peer !== this.#holder.address);
    const health = await Promise.all(others.map(isHealthy));
    this.#failedAlone = health.includes(true) ? this.#failedAlone + 1 : 0;
    if (this.#failedAlone * RENEW_EVERY_MS >= LEASE_MS)
      this.forfeit(this.#id, 'cut off from Redis');
  }

  #newId(): string {
    return `${this.#holder.name}-${randomBytes(6).toString('hex')}`;
  }
}

function isHealthy(address: string): Promise<boolean> {
  const signal = AbortSignal.timeout(RENEW_EVERY_MS);
  return fetch(`http://${address}/healthz`, { method: 'HEAD', signal }).then(
    ({ ok }) => ok,
    () => false,
  );
}
