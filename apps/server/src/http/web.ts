import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readPath } from '@standoff/protocol';
import { isGameId } from '@standoff/rules';
import { type Request, type Response, Router } from 'express';
import { refuse } from './errors.ts';
import { plainHost } from './security.ts';
import { staticFiles } from './static-files.ts';

const notIndex = /^(?!\/index\.html)/;
const notApi = /^(?!.*\/(?:api|matchmake)\/)/;

/** The built web client. It is read as it is asked for, so a new build is served at once. */
export function webClient(dir: string, publicUrl: URL | undefined): Router {
  async function sendPage(req: Request, res: Response): Promise<void> {
    const html = await readPage(dir);
    if (html === null) {
      const message = 'The web client has not been built.';
      if (wantsHtml(req)) return void res.status(503).type('text').send(message);
      return refuse(res, { error: 'unavailable', message });
    }
    const base = publicUrl?.pathname ?? '/';
    const page = html
      .replace(/(?<=<base href=")[^"]*/, () => base)
      // Whatever draws a link's preview ignores <base>, and wants a whole address.
      .replace(/(?<="og:image" content=")/, () => (publicUrl?.origin ?? originOf(req)) + base)
      .replace(/(?<=<meta name="standoff-build" content=")[^"]*/, buildOf(html));
    if (readPath(req.path)?.page === 'replay') res.set('X-Robots-Tag', 'noindex');
    res.set('Cache-Control', 'no-cache').type('html').send(page);
  }

  // At an unknown address the client tells a person, in their language, that there is no such page.
  return Router()
    .get(/^/, (req, res, next) => (isPage(req.path) ? sendPage(req, res) : next()))
    .get(notIndex, staticFiles(dir))
    .get(notApi, (req, res, next) => (wantsHtml(req) ? sendPage(req, res.status(404)) : next()));
}

/** Null if the client has not been built. */
export function readPage(dir: string): Promise<string | null> {
  return readFile(join(dir, 'index.html'), 'utf8').catch(() => null);
}

function originOf({ secure, host = '' }: Request): string {
  return plainHost.test(host) ? `${secure ? 'https' : 'http'}://${host}` : '';
}

function isPage(path: string): boolean {
  const page = readPath(path);
  // Stray punctuation is forgiven, so `*` and `/../..` read as the home page.
  if (page?.page === 'home') return /^\/([a-z]+\/?)?$/i.test(path);
  return page !== null && (!('game' in page) || isGameId(page.game));
}

function wantsHtml(req: Request): boolean {
  return req.accepts('json', 'html') === 'html';
}

/** The page names its assets by their hashes, so its own hash changes with any of them. */
export function buildOf(html: string | null): string {
  return html === null ? '' : createHash('sha256').update(html).digest('hex').slice(0, 16);
}
