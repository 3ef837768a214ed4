import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { readCode } from '@standoff/protocol';
import { isGameId } from '@standoff/rules';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import { refuse } from './errors.ts';
import { plainHost } from './security.ts';

const tablePage = /^\/([a-z]+)(?:\/(?:narrator|display|watch))?\/?$/i;
const gamePage = /^\/(?:rules|try)\/([^/]+)\/?$/;
/** A link that lost its end still gets the page, which says so. */
const replayPage = /^\/replay(\/[^/]+)?\/?$/;
/** A build's files have plain names. A part cannot start with a dot, so none leads out of the folder. */
const filePath = /^(\/[\w@-][\w@.-]*)+$/;

const encodings = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

/** The built web client. It is read as it is asked for, so a new build is served at once. */
export class WebClient {
  readonly #dir: string;
  readonly #basePath: string;
  readonly #publicOrigin: string | undefined;

  constructor(dir: string, basePath: string, publicOrigin: string | undefined) {
    this.#dir = dir;
    this.#basePath = basePath;
    this.#publicOrigin = publicOrigin;
  }

  /** Empty if the client has not been built. */
  async build(): Promise<string> {
    const html = await this.#readPage();
    return html === null ? '' : buildOf(html);
  }

  readonly serve: RequestHandler = async (req, res, next) => {
    if (req.method !== 'GET' && req.method !== 'HEAD') next();
    else if (isPage(req.path)) await this.#sendPage(req, res);
    else await this.#sendFile(req, res, next);
  };

  #readPage(): Promise<string | null> {
    return readFile(join(this.#dir, 'index.html'), 'utf8').catch(() => null);
  }

  async #sendPage(req: Request, res: Response): Promise<void> {
    const html = await this.#readPage();
    if (html === null) {
      return refuse(res, { error: 'unavailable', message: 'The web client has not been built.' });
    }
    const base = `${this.#basePath}/`;
    const page = html
      .replace(/(?<=<base href=")[^"]*/, () => base)
      // Whatever draws a link's preview ignores <base>, and wants a whole address.
      .replace(/(?<="og:image" content=")/, () => (this.#publicOrigin ?? originOf(req)) + base)
      .replace(/(?<=<meta name="standoff-build" content=")[^"]*/, buildOf(html));
    if (replayPage.test(req.path)) res.set('X-Robots-Tag', 'noindex');
    res.set('Cache-Control', 'no-cache').type('html').send(page);
  }

  async #sendFile(req: Request, res: Response, next: NextFunction): Promise<void> {
    const { path } = req;
    if (!filePath.test(path) || path.startsWith('/index.html') || !(await this.#has(path))) {
      return next();
    }
    const headers: Record<string, string> = {
      'Cache-Control': path.startsWith('/assets/')
        ? 'public, max-age=31536000, immutable'
        : 'no-cache',
    };
    let file = path;
    for (const { name, suffix } of encodings) {
      if (!req.acceptsEncodings(name) || !(await this.#has(path + suffix))) continue;
      file += suffix;
      headers['Content-Encoding'] = name;
      break;
    }
    res.vary('Accept-Encoding').type(extname(path));
    res.sendFile(file, { root: this.#dir, headers, acceptRanges: false });
  }

  async #has(path: string): Promise<boolean> {
    const found = await stat(join(this.#dir, path)).catch(() => null);
    return found?.isFile() === true;
  }
}

function originOf({ secure, host = '' }: Request): string {
  return plainHost.test(host) ? `${secure ? 'https' : 'http'}://${host}` : '';
}

function isPage(path: string): boolean {
  if (path === '/' || /^\/(rules|screen)\/?$/.test(path)) return true;
  if (readCode(tablePage.exec(path)?.[1] ?? '') !== null) return true;
  return replayPage.test(path) || isGameId(gamePage.exec(path)?.[1] ?? '');
}

/** The page names its assets by their hashes, so its own hash changes with any of them. */
function buildOf(html: string): string {
  return createHash('sha256').update(html).digest('hex').slice(0, 16);
}
