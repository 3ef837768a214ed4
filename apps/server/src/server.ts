import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '@standoff/rules';
import { startColyseus } from './colyseus/server.ts';
import { alone, type Cluster } from './directory/cluster.ts';
import { Directory } from './directory/directory.ts';
import { reachableHosts } from './http/addresses.ts';
import { createApp, type SiteOptions } from './http/app.ts';
import { Metrics } from './metrics.ts';
import { Tunnel } from './share/tunnel.ts';
import type { Store } from './store/store.ts';
import { type Clock, SystemClock } from './table/timing/clock.ts';
import { newSeed } from './table/tokens.ts';

/** How long clients get to answer the closing handshake. */
const GOODBYE_MS = 1_000;

const HTTP_TIMEOUTS = {
  headersTimeout: 20_000,
  requestTimeout: 30_000,
  // A request is lost if it crosses our hanging up. Proxies commonly do so first, within 2 minutes.
  keepAliveTimeout: 130_000,
};

const portFaults: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'needs privileges' };

export interface ServerOptions extends SiteOptions {
  readonly port: number;
  readonly host?: string;
  openStore(): Store | Promise<Store>;
  /** Given this, the server shares its tables with other processes, and opens no store itself. */
  joinCluster?(bound: AddressInfo, metrics: Metrics): Promise<Cluster>;
  /** Runs a tunnel, in place of cloudflared. */
  readonly shareCommand?: string;
  readonly clock?: Clock;
  readonly newSeed?: () => string;
}

export interface RunningServer {
  /** Where it is listening. */
  readonly bound: AddressInfo;
  /** Where phones can reach it, likeliest first. */
  addresses(): string[];
  /** It is off until it is started. */
  readonly tunnel: Tunnel;
  /** Resolves once every stored table is running again. */
  readonly restored: Promise<void>;
  stop(): Promise<void>;
}

/** Resolves once any table can be joined. Throws an `InputError` if the port or store is unusable. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { limits, log, publicUrl } = options;
  const http = createServer(HTTP_TIMEOUTS);
  const sockets = trackSockets(http);
  // Until the store is open there is nothing to answer with.
  const notYet = (socket: Socket): void => void socket.destroy();
  http.on('connection', notYet);
  const bound = await listen(http, options);
  const addresses = (): string[] =>
    publicUrl
      ? [publicUrl.href]
      : reachableHosts(networkInterfaces(), bound.address).map(
          (host) => `http://${host}:${bound.port}/`,
        );

  const metrics = new Metrics();
  let cluster: Cluster;
  try {
    cluster = (await options.joinCluster?.(bound, metrics)) ?? alone(await options.openStore());
  } catch (error) {
    http.close();
    throw error;
  }

  let ready = false;
  const isReady = (): boolean => ready;
  const { store } = cluster;
  const clock = options.clock ?? new SystemClock();
  const tunnel = new Tunnel(http, clock, options.shareCommand);
  const site = { isPublic: Boolean(publicUrl) };
  tunnel.once('up', () => Object.assign(site, { isPublic: true }));
  const services = {
    clock,
    store,
    log,
    limits,
    site,
    newSeed: options.newSeed ?? newSeed,
  };
  const directory = new Directory(services, cluster, metrics);
  const app = { ...options, directory, cluster, metrics, tunnel, isReady, addresses };
  http.on('request', createApp(app)).off('connection', notYet);
  http.on('error', (err) => log.error({ err }, 'cannot accept a connection'));
  const stopColyseus = await startColyseus(http, cluster, services, metrics);

  async function stop(): Promise<void> {
    ready = false;
    const closed = new Promise((resolve) => http.close(resolve));
    await directory.close();
    await cluster.leave();
    await Promise.race([Promise.all([stopColyseus(), closed]), setTimeout(GOODBYE_MS)]);
    tunnel.stop();
    for (const socket of sockets) socket.destroy();
    await store.close().catch((err) => log.error({ err }, 'cannot close the store cleanly'));
  }

  let codes: string[];
  try {
    await store.prune(limits.storedTableMs).catch((err) => log.error({ err }, 'cannot prune'));
    codes = await cluster.codesToRestore();
  } catch (error) {
    await stop();
    throw new InputError(`cannot read the stored tables: ${(error as Error).message}`);
  }
  ready = true;
  log.info({ port: bound.port, tables: codes.length }, 'serving');
  return { bound, addresses, tunnel, restored: directory.restoreAll(codes), stop };
}

async function listen(http: Server, { port, host }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(http.listen(port, host), 'listening');
    return http.address() as AddressInfo;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const fault = portFaults[code];
    if (fault) throw new InputError(`port ${port} ${fault}: choose another with --port`);
    throw new InputError(`cannot listen on --host ${host ?? '(any)'}, port ${port}: ${message}`);
  }
}

/** Node forgets a socket once it is upgraded, and would wait for it for ever on closing. */
function trackSockets(http: Server): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  http.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  return sockets;
}
