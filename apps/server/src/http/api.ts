import { credentials, readCode } from '@standoff/protocol';
import express, { type Request, type Response, Router } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import * as z from 'zod';
import type { Cluster } from '../cluster/cluster.ts';
import type { Limits } from '../limits.ts';
import type { Directory, Found } from '../rooms/directory.ts';
import { checkSetup } from '../table/lobby.ts';
import { type Keys, keysOf } from '../table/tokens.ts';
import { refuse } from './errors.ts';
import { Guesses } from './guesses.ts';

const newRoom = z.strictObject({
  game: z.string().optional(),
  settings: z.looseObject({}).optional(),
});

const MINUTE = 60_000;
const replayId = /^[\w-]{32}$/;

type CodeRequest = Request<{ code: string }>;

/** Making, finding and joining tables, and fetching their replays. */
export function tableRoutes(directory: Directory, cluster: Cluster, limits: Limits): Router {
  const guesses = new Guesses(limits.wrongCodesPerTenMinutes, cluster);

  async function create(req: Request, res: Response): Promise<void> {
    const body = newRoom.safeParse(req.body ?? {});
    if (!body.success) return refuseField(res, fieldOf(body.error));
    const setup = checkSetup(body.data.game, body.data.settings);
    if ('refused' in setup) return refuseField(res, setup.field ?? 'body');
    const created = await directory.create(setup, addressOf(req));
    if (created === 'full') {
      refuse(res, { error: 'unavailable', message: 'This server has all the tables it can hold.' });
    } else if (created === 'tooManyRooms') {
      refuse(res, { error: created, message: 'This address has too many tables open.' });
    } else {
      res.status(201).json(created);
    }
  }

  /** Answers the request itself if it finds nothing. */
  async function find(req: CodeRequest, res: Response, keys: Keys): Promise<Found | null> {
    const code = readCode(req.params.code);
    const table = code === null ? null : await directory.find(code, keys);
    // One guest's guessing must not keep the others at that address from their seats.
    if (table?.isKnown) return table;
    return await guess(req, res, table, 'No table has that code.');
  }

  /** Passes on what was found, unless it is nothing or the address has guessed wrong too often. */
  async function guess<T>(
    req: Request,
    res: Response,
    found: T | null,
    message: string,
  ): Promise<T | null> {
    if (await guesses.areUsedUp(addressOf(req))) {
      refuse(res, { error: 'tooManyRequests', message: 'Too many wrong codes. Try again later.' });
      return null;
    }
    if (found !== null) return found;
    await guesses.countWrong(addressOf(req));
    refuse(res, { error: 'notFound', message });
    return null;
  }

  async function replay(req: Request<{ id: string }>, res: Response): Promise<void> {
    const { id } = req.params;
    res.set('X-Robots-Tag', 'noindex');
    const stored = replayId.test(id) ? await cluster.store.loadReplay(id) : null;
    const text = await guess(req, res, stored, 'There is no such replay, or it has expired.');
    if (text !== null) res.type('json').send(text);
  }

  async function describe(req: CodeRequest, res: Response): Promise<void> {
    const table = await find(req, res, keysOf({}));
    if (table) res.json(table.summary);
  }

  async function join(req: CodeRequest, res: Response): Promise<void> {
    const body = credentials.safeParse(req.body ?? {});
    if (!body.success) return refuseField(res, fieldOf(body.error));
    const keys = keysOf(body.data);
    const table = await find(req, res, keys);
    if (!table) return;
    if (table.hasRoom) res.json(await table.reserve());
    else refuse(res, { error: 'roomFull', message: 'This table has no room for more spectators.' });
  }

  const json = express.json({ limit: limits.bodyBytes, type: () => true, inflate: false });
  const throttle = rateLimit({
    windowMs: MINUTE,
    store: cluster.counts('requests', MINUTE),
    limit: limits.requestsPerMinute,
    keyGenerator: addressOf,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_req, res) =>
      refuse(res, { error: 'tooManyRequests', message: 'Too many requests. Wait a minute.' }),
  });
  return Router()
    .use(['/api', '/matchmake'], throttle)
    .post('/api/rooms', json, create)
    .get('/api/rooms/:code', describe)
    .get('/api/replays/:id', replay)
    .post('/matchmake/joinById/:code', json, join);
}

/** An IPv6 household has a whole block of addresses, which count as one. */
function addressOf(req: Request): string {
  return ipKeyGenerator(req.ip ?? '');
}

function fieldOf({ issues: [issue] }: z.ZodError): string {
  return String((issue?.code === 'unrecognized_keys' ? issue.keys : issue?.path)?.[0] ?? 'body');
}

function refuseField(res: Response, field: string): void {
  refuse(res, { error: 'badRequest', message: `${field} is not valid here.`, field });
}
