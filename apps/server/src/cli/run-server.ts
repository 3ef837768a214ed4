import { pino } from 'pino';
import { type ServerOptions, startServer } from '../server.ts';
import { openDatabase } from '../store/database.ts';
import { SqliteStore } from '../store/sqlite.ts';
import { banner } from './banner.ts';
import type { ServeOptions } from './serve-options.ts';

/** Resolves once the server is ready. It then runs until SIGINT or SIGTERM. */
export async function runServer(given: ServeOptions): Promise<void> {
  const { dataDir, logLevel, redis, ...options } = given;
  const log = pino({ level: logLevel, base: null }, process.stderr);
  const openStore = (): SqliteStore => new SqliteStore(openDatabase(dataDir, log));
  const joinCluster: ServerOptions['joinCluster'] =
    redis &&
    (async (bound, metrics) => {
      const { joinRedisCluster } = await import('../redis/cluster.ts');
      return joinRedisCluster({ ...redis, bound, limits: options.limits, log, metrics });
    });
  const server = await startServer({ ...options, log, openStore, joinCluster });

  let stopping = false;
  async function stop(signal: string): Promise<void> {
    // Under npm, one Ctrl+C arrives twice.
    if (stopping) return;
    stopping = true;
    await server.stop();
    log.info({ signal }, 'stopped');
    process.exit(0);
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  process.stdout.write(banner(server.bound, server.addresses()));
}
