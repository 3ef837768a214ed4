import type { IncomingMessage, RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { ServerInfo } from '@standoff/protocol';
import express, { type Express, type Request, type Response, Router } from 'express';
import type { Logger } from 'pino';
import type { Cluster } from '../directory/cluster.ts';
import type { Directory } from '../directory/directory.ts';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { isForwarded, isOwnAddress } from './addresses.ts';
import { tableRoutes } from './api.ts';
import { answerErrors, refuse } from './errors.ts';
import { securityHeaders } from './security.ts';
import { buildOf, readPage, webClient } from './web.ts';

export interface SiteOptions {
  readonly webDir: string;
  readonly publicUrl?: URL;
  /** How many proxies stand in front, or their addresses. */
  readonly trustProxy?: number | string;
  /** Those who come through the tunnel may open tables of their own. */
  readonly shareHosting?: boolean;
  /** A key at the server's terminal starts the tunnel. */
  readonly hasShareKey?: boolean;
  readonly limits: Limits;
  readonly log: Logger;
}

/** All that a request may know of the tunnel. None can start it. */
interface TunnelView {
  readonly status: 'off' | 'starting' | 'up' | 'down';
  readonly address: string | null;
  carried(req: IncomingMessage): boolean;
}

interface AppOptions extends SiteOptions {
  readonly directory: Directory;
  readonly cluster: Cluster;
  readonly metrics: Metrics;
  readonly tunnel: TunnelView;
  isReady(): boolean;
  /** Where phones can reach the server without the tunnel, likeliest first. */
  addresses(): string[];
}

/** Every HTTP request that the server takes comes through here. */
export function createApp(options: AppOptions): RequestListener {
  const { publicUrl, trustProxy, tunnel } = options;
  const routes = createRoutes(options);
  const atHome = appFor(routes, options, trustProxy ?? false, publicUrl?.protocol === 'https:');
  // The tunnel adds each guest's address to X-Forwarded-For, after whatever the guest put there.
  const shared = appFor([keepHomeThingsHome(options), routes], options, 1, true);
  return (req, res) => {
    const app = tunnel.carried(req) ? shared : atHome;
    // Only a URL that cannot be parsed gets past an app. Express would wait for its body first.
    app(req as Request, res as Response, () => res.writeHead(400).end());
  };
}

function appFor(
  routes: Router | Router[],
  { publicUrl, metrics, log }: AppOptions,
  trustProxy: number | string | false,
  servesHttps: boolean,
): Express {
  const basePath = publicUrl?.pathname.replace(/\/$/, '') ?? '';
  const app = express();
  app.set('trust proxy', trustProxy);
  app.use(securityHeaders(servesHttps));
  app.use((_req, res, next) => {
    res.once('finish', () => metrics.responses.inc({ status: res.statusCode }));
    next();
  });
  // A proxy may strip the sub-path or pass it on.
  if (basePath) app.use(basePath, routes);
  app.use(routes);
  app.use(noSuchPage);
  return app.use(answerErrors(log));
}

function noSuchPage(_req: Request, res: Response): void {
  refuse(res, { error: 'notFound', message: 'There is no such page.' });
}

/** What those who come through the tunnel may not have. */
function keepHomeThingsHome({ shareHosting }: AppOptions): Router {
  return Router()
    .use('/metrics', noSuchPage)
    .post('/api/rooms', (_req, res, next) => {
      if (shareHosting) next();
      else
        refuse(res, {
          error: 'guestsOnly',
          message: 'Only its owner opens tables on this server.',
        });
    });
}

function createRoutes(options: AppOptions): Router {
  const { directory, cluster, limits, metrics, webDir, publicUrl, tunnel } = options;
  const addressUsedBy = (req: Request): string | null =>
    tunnel.carried(req) ? tunnel.address : null;
  return Router()
    .use(['/api', '/matchmake', '/healthz', '/metrics'], (_req, res, next) => {
      res.set('Cache-Control', 'no-store');
      if (options.isReady()) next();
      else refuse(res, { error: 'unavailable', message: 'The server is starting or stopping.' });
    })
    .get('/metrics', async (_req, res) => {
      res.type(metrics.contentType).send(await metrics.text());
    })
    .use(['/api', '/matchmake', '/healthz'], (_req, res, next) => {
      if (cluster.isInTouch()) next();
      else refuse(res, { error: 'unavailable', message: 'The server cannot reach its store.' });
    })
    .get('/healthz', (_req, res) => void res.type('text').send('ok\n'))
    .use(tableRoutes(directory, cluster, limits, addressUsedBy))
    .get('/api/server', async (req, res) => {
      res.json(serverInfo(req, options, buildOf(await readPage(webDir))));
    })
    .use(webClient(webDir, publicUrl));
}

function serverInfo(req: Request, options: AppOptions, build: string): ServerInfo {
  const { publicUrl, tunnel, hasShareKey, limits } = options;
  const isLocal =
    !tunnel.carried(req) &&
    !isForwarded(req.headers) &&
    isOwnAddress(networkInterfaces(), req.socket.remoteAddress ?? '');
  const publicAddress = publicUrl?.href ?? tunnel.address;
  const own = isLocal && !publicUrl ? options.addresses() : [];
  const sharing = tunnel.status !== 'off' ? tunnel.status : isLocal && hasShareKey && 'byKey';
  return {
    build,
    addresses: publicAddress ? [publicAddress, ...own] : own,
    replayMs: limits.replayMs,
    ...(publicAddress && { publicAddress }),
    ...(sharing && { sharing }),
  };
}
