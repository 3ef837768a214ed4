import { parse } from 'node:path';
import express, { type RequestHandler, type Response } from 'express';

const options = { index: false, redirect: false, acceptRanges: false };

/** A folder's files, each as the best compressed copy that the build left and the client takes. */
export function staticFiles(dir: string): RequestHandler[] {
  const plain = express.static(dir, { ...options, setHeaders: setCaching });
  return [compressed(dir, 'br', '.br'), compressed(dir, 'gzip', '.gz'), plain];
}

function compressed(dir: string, encoding: string, suffix: string): RequestHandler {
  function setHeaders(res: Response, file: string): void {
    setCaching(res);
    res.set('Content-Encoding', encoding).type(parse(file).name);
  }
  const copies = express.static(dir, { ...options, setHeaders });
  return (req, res, next) => {
    if (!req.acceptsEncodings(encoding)) return next();
    const { url } = req;
    req.url = req.path + suffix;
    copies(req, res, (error) => {
      req.url = url;
      next(error);
    });
  };
}

function setCaching(res: Response): void {
  const isNamedByHash = res.req.path.startsWith('/assets/');
  res.set('Cache-Control', isNamedByHash ? 'public, max-age=31536000, immutable' : 'no-cache');
  res.vary('Accept-Encoding');
}
