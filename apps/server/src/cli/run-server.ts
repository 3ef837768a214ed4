import { pino } from 'pino';
import { type ServerOptions, startServer } from '../server.ts';
import { howToInstall } from '../share/program.ts';
import { openDatabase } from '../store/database.ts';
import { SqliteStore } from '../store/sqlite.ts';
import { banner, sharedBanner } from './banner.ts';
import { print, warn } from './output.ts';
import type { ServeOptions } from './serve-options.ts';
import { canReadKeys, onShareKey } from './share-key.ts';

/** Resolves once the server is ready. It then runs until SIGINT or SIGTERM. */
export async function runServer(given: ServeOptions): Promise<void> {
  const { dataDir, logLevel, redis, share, ...options } = given;
  const hasShareKey = !options.publicUrl && !redis && canReadKeys();
  const log = pino({ level: logLevel, base: null }, process.stderr);
  const openStore = (): SqliteStore => new SqliteStore(openDatabase(dataDir, log));
  const joinCluster: ServerOptions['joinCluster'] =
    redis &&
    (async (bound, metrics) => {
      const { joinRedisCluster } = await import('../redis/cluster.ts');
      return joinRedisCluster({ ...redis, bound, limits: options.limits, log, metrics });
    });
  const server = await startServer({ ...options, log, openStore, joinCluster, hasShareKey });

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

  const { tunnel } = server;
  function startTunnel(): void {
    if (tunnel.status !== 'off') return;
    print('Asking for a public address…');
    // The tunnel is in a process group of its own, which a closing terminal does not reach.
    process.off('SIGHUP', stop).on('SIGHUP', stop);
    void tunnel.start();
  }
  tunnel
    .on('up', (address) => process.stdout.write(sharedBanner(address)))
    .on('down', (lastLine, ms) =>
      warn(`the tunnel stopped; trying again in ${ms / 1_000} s. It said: ${lastLine}`),
    )
    .on('missing', () =>
      warn(`cannot share without cloudflared, so serving at home only. ${howToInstall()}`),
    );
  process.on('exit', () => tunnel.stop());
  if (hasShareKey) onShareKey(startTunnel);
  if (share || options.shareCommand) startTunnel();
  else if (hasShareKey)
    print('\nFriends not here? Press S for an address that works from anywhere.');
}
