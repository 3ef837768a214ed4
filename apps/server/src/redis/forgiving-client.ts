import { type Command, Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { optionsFor } from './connection.ts';

/**
 * A client for Colyseus, which leaves many of its commands unawaited, so that one refusal would end
 * the process. Here a command waits out an outage, and one that Redis refuses gives null.
 */
export function forgivingClient(url: URL, log: Logger, options: RedisOptions = {}): Redis {
  class ForgivingRedis extends Redis {
    override sendCommand(...args: [Command, ...Rest]): Promise<unknown> {
      return Promise.resolve(super.sendCommand(...args)).catch(({ message }: Error) => {
        log.debug({ command: args[0].name, message }, 'Redis refused Colyseus');
        return null;
      });
    }

    override duplicate(more?: RedisOptions): Redis {
      return forgivingClient(url, log, more);
    }
  }
  const redis = new ForgivingRedis(url.href, {
    ...optionsFor(url),
    maxRetriesPerRequest: null,
    ...options,
  });
  // The lease reports an outage, once.
  return redis.on('error', () => {});
}

type Rest = [stream?: Parameters<Redis['sendCommand']>[1]];
