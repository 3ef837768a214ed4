import { isIP } from 'node:net';
import { InputError } from '@standoff/rules';
import { Redis, type RedisOptions } from 'ioredis';
import { Unavailable } from '../store/store.ts';

const ANSWER_WITHIN_MS = 2_000;

/** What every line to Redis has in common. */
export function optionsFor({
  protocol,
  hostname,
}: URL): Pick<RedisOptions, 'retryStrategy' | 'connectTimeout' | 'keepAlive' | 'tls'> {
  // A hosted Redis picks its certificate by the server's name, which Node does not send unasked.
  const hasName = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''));
  return {
    retryStrategy: () => 250,
    connectTimeout: ANSWER_WITHIN_MS,
    keepAlive: 5_000,
    ...(hasName && { tls: { servername: hostname } }),
  };
}

/**
 * A line to Redis on which a command fails soon, and is never sent twice: a table that cannot save
 * must say so, and not wait.
 */
export class RedisConnection {
  readonly #redis: Redis;

  private constructor(redis: Redis) {
    this.#redis = redis;
  }

  /** Throws an `InputError`, which leaves out the URL's password. */
  static async open(url: URL): Promise<RedisConnection> {
    const redis = new Redis(url.href, {
      ...optionsFor(url),
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      socketTimeout: ANSWER_WITHIN_MS,
    });
    const failure = new Promise<never>((_resolve, reject) => redis.on('error', reject));
    try {
      await Promise.race([failure, redis.connect()]);
      return new RedisConnection(redis);
    } catch (error) {
      redis.disconnect();
      throw new InputError(`cannot use Redis at ${url.host}: ${(error as Error).message}`);
    }
  }

  /** This machine's address on the network that leads to Redis. */
  get localAddress(): string | undefined {
    return this.#redis.stream.localAddress;
  }

  async ask<Answer>(command: (redis: Redis) => Promise<Answer>): Promise<Answer> {
    if (this.#redis.status !== 'ready') throw new Unavailable('Redis: not connected');
    try {
      return await command(this.#redis);
    } catch (error) {
      // The client's own error holds the command, and so players' names, which are never logged.
      throw new Unavailable(`Redis: ${(error as Error).message}`);
    }
  }

  /** Redis runs a Lua script whole, with nothing in between. */
  run<Answer>(script: string, keys: string[], ...values: (string | number)[]): Promise<Answer> {
    return this.ask(
      (redis) => redis.eval(script, keys.length, ...keys, ...values) as Promise<Answer>,
    );
  }

  close(): void {
    this.#redis.disconnect();
  }
}
