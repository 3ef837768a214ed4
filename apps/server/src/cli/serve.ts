import { pino } from 'pino';
import { type ServerOptions, startServer } from '../server.ts';
import { openDatabase } from '../store/database.ts';
import { SqliteStore } from '../store/sqlite.ts';
import { banner } from './banner.ts';
import { tuneCollector } from './collector.ts';
import { readServeOptions } from './serve-options.ts';

export const serveHelp = `\
Usage: standoff [options]

Serves the games, and prints the address and a QR code for phones.

  --port N             port to listen on; 0 picks a free one (default 2567)
  --host ADDRESS       address to listen on (default: all of them)
  --data-dir DIR       where tables are kept (default: your user's data folder)
  --public-url URL     the address that players use; it may have a sub-path
  --trust-proxy [N]    believe the forwarding headers of N proxies (1), or of these addresses
  --limit NAME=N       change a limit, such as rooms=500; may be repeated
  --log-level LEVEL    debug, info, warn, error or silent (default info)
  --web-dir DIR        serve another build of the web client
  --redis-url URL      keep tables in Redis, and share them with other servers there
  --name NAME          with Redis: this server's name, by which a proxy can route to it
  --peer-address H:P   with Redis: where the other servers reach this one

  Each is also read from the environment, as STANDOFF_PORT, STANDOFF_DATA_DIR and so on.
  PORT is read too.`;

/** Resolves once the server is ready. It then runs until SIGINT or SIGTERM. */
export async function serve(args: string[]): Promise<void> {
  const { dataDir, logLevel, redis, ...options } = readServeOptions(args, process.env);
  tuneCollector();
  const log = pino({ level: logLevel, base: null }, process.stderr);
  const openStore = (): SqliteStore => new SqliteStore(openDatabase(dataDir), { log });
  const joinCluster: ServerOptions['joinCluster'] =
    redis &&
    (async (bound, metrics) => {
      const { joinRedisCluster } = await import('../cluster/redis-cluster.ts');
      return await joinRedisCluster({ ...redis, bound, limits: options.limits, log, metrics });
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
