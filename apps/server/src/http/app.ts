import type { RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { ServerInfo } from '@standoff/protocol';
import express, { type Request, type Response, Router } from 'express';
import type { Logger } from 'pino';
import type { Cluster } from '../directory/cluster.ts';
import type { Directory } from '../directory/directory.ts';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { isOwnAddress } from './addresses.ts';
import { tableRoutes } from './api.ts';
import { answerErrors, refuse } from './errors.ts';
import { securityHeaders } from './security.ts';
import { buildOf, readPage, webClient } from './web.ts';

export interface SiteOptions {
  readonly webDir: string;
  readonly publicUrl?: URL;
  /** How many proxies stand in front, or their addresses. */
  readonly trustProxy?: number | string;
  readonly limits: Limits;
  readonly log: Logger;
}

interface AppOptions extends SiteOptions {
  readonly directory: Directory;
  readonly cluster: Cluster;
  readonly metrics: Metrics;
  isReady(): boolean;
  /** Where phones can reach the server, likeliest first. */
  addresses(): string[];
}

/** Every HTTP request that the server takes comes through here. */
export function createApp(options: AppOptions): RequestListener {
  const { publicUrl, trustProxy, metrics, log } = options;
  const basePath = publicUrl?.pathname.replace(/\/$/, '') ?? '';
  const routes = createRoutes(options);

  const app = express();
  app.set('trust proxy', trustProxy ?? false);
  app.use(securityHeaders(publicUrl?.protocol === 'https:'));
  app.use((_req, res, next) => {
    res.once('finish', () => metrics.responses.inc({ status: res.statusCode }));
    next();
  });
  // A proxy may strip the sub-path or pass it on.
  if (basePath) app.use(basePath, routes);
  app.use(routes);
  app.use((_req, res) => refuse(res, { error: 'notFound', message: 'There is no such page.' }));
  app.use(answerErrors(log));
  // Only a URL that cannot be parsed gets past all that. Express would wait for its body first.
  return (req, res) => app(req as Request, res as Response, () => res.writeHead(400).end());
}

function createRoutes(options: AppOptions): Router {
  const { directory, cluster, limits, metrics, webDir, publicUrl } = options;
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
    .use(tableRoutes(directory, cluster, limits))
    .get('/api/server', async (req, res) => {
      const addresses = publicUrl || isFromThisMachine(req) ? options.addresses() : [];
      const build = buildOf(await readPage(webDir));
      res.json({ build, addresses, replayMs: limits.replayMs } satisfies ServerInfo);
    })
    .use(webClient(webDir, publicUrl));
}

/** A proxy on this machine passes on strangers' requests, with a header that says so. */
function isFromThisMachine({ headers, socket }: Request): boolean {
  if (headers['x-forwarded-for'] || headers['x-real-ip'] || headers.forwarded) return false;
  return isOwnAddress(networkInterfaces(), socket.remoteAddress ?? '');
}
