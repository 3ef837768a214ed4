import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readPath } from '@standoff/protocol';
import { isGameId } from '@standoff/rules';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { refuse } from './errors.ts';
import { plainHost } from './security.ts';
import { staticFiles } from './static-files.ts';

/** The built web client. It is read as it is asked for, so a new build is served at once. */
export class WebClient {
  readonly serve: RequestHandler;
  readonly #dir: string;
  readonly #basePath: string;
  readonly #publicOrigin: string | undefined;

  constructor(dir: string, basePath: string, publicOrigin: string | undefined) {
    this.#dir = dir;
    this.#basePath = basePath;
    this.#publicOrigin = publicOrigin;
    const notIndex = /^(?!\/index\.html)/;
    const notApi = /^(?!.*\/(?:api|matchmake)\/)/;
    this.serve = Router()
      .get(/^/, (req, res, next) => (isPage(req.path) ? this.#sendPage(req, res) : next()))
      .get(notIndex, staticFiles(dir))
      // The client tells a person, in their own language, that there is no such page.
      .get(notApi, (req, res, next) =>
        wantsHtml(req) ? this.#sendPage(req, res.status(404)) : next(),
      );
  }

  /** Empty if the client has not been built. */
  async build(): Promise<string> {
    const html = await this.#readPage();
    return html === null ? '' : buildOf(html);
  }

  #readPage(): Promise<string | null> {
    return readFile(join(this.#dir, 'index.html'), 'utf8').catch(() => null);
  }

  async #sendPage(req: Request, res: Response): Promise<void> {
    const html = await this.#readPage();
    if (html === null) {
      const message = 'The web client has not been built.';
      if (wantsHtml(req)) return void res.status(503).type('text').send(message);
      return refuse(res, { error: 'unavailable', message });
    }
    const base = `${this.#basePath}/`;
    const page = html
      .replace(/(?<=<base href=")[^"]*/, () => base)
      // Whatever draws a link's preview ignores <base>, and wants a whole address.
      .replace(/(?<="og:image" content=")/, () => (this.#publicOrigin ?? originOf(req)) + base)
      .replace(/(?<=<meta name="standoff-build" content=")[^"]*/, buildOf(html));
    if (readPath(req.path)?.page === 'replay') res.set('X-Robots-Tag', 'noindex');
    res.set('Cache-Control', 'no-cache').type('html').send(page);
  }
}

function originOf({ secure, host = '' }: Request): string {
  return plainHost.test(host) ? `${secure ? 'https' : 'http'}://${host}` : '';
}

function isPage(path: string): boolean {
  const page = readPath(path);
  return page !== null && (!('game' in page) || isGameId(page.game));
}

function wantsHtml(req: Request): boolean {
  return req.accepts('json', 'html') === 'html';
}

/** The page names its assets by their hashes, so its own hash changes with any of them. */
function buildOf(html: string): string {
  return createHash('sha256').update(html).digest('hex').slice(0, 16);
}
