import { credentials, filterModes, isWatchCode, readCode } from '@standoff/protocol';
import { presets, type Settings } from '@standoff/rules';
import express, { type NextFunction, type Request, type Response, Router } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import * as z from 'zod';
import type { Cluster } from '../directory/cluster.ts';
import type { Directory, Found } from '../directory/directory.ts';
import type { Limits } from '../limits.ts';
import { checkSetup } from '../table/match/setup.ts';
import { type Keys, keysOf } from '../table/tokens.ts';
import { refuse } from './errors.ts';
import { countWrongGuess, GUESS_WINDOW_MS, wrongGuessesOf } from './guesses.ts';

const newRoom = z.strictObject({
  game: z.string().optional(),
  settings: z.looseObject({}).optional(),
  preset: z.enum(presets).optional(),
  sharesControls: z.boolean().optional(),
  large: z.boolean().optional(),
  voting: z.boolean().optional(),
  filter: z.enum(filterModes).optional(),
});

const MINUTE = 60_000;
const NO_TABLE = 'No table has that code.';
const replayId = /^[\w-]{32}$/;

type CodeRequest = Request<{ code: string }>;
type JoinResponse = Response<unknown, { table?: Found }>;

/** Making, finding and joining tables, and fetching their replays. */
export function tableRoutes(
  directory: Directory,
  cluster: Cluster,
  limits: Limits,
  sharedAddressOf: (req: Request) => string | null,
): Router {
  const guesses = cluster.counts('guesses', GUESS_WINDOW_MS);

  async function create(req: Request, res: Response): Promise<void> {
    const body = newRoom.safeParse(req.body ?? {});
    if (!body.success) return refuseField(res, fieldOf(body.error));
    const setup = checkSetup(body.data.game, body.data.settings);
    if ('reason' in setup) return refuseField(res, setup.field ?? 'body');
    const presetChanges = (body.data.settings ?? {}) as Settings;
    const created = await directory.create(
      { ...body.data, ...setup, presetChanges },
      addressOf(req),
    );
    if (created === 'full') {
      refuse(res, { error: 'unavailable', message: 'This server has all the tables it can hold.' });
    } else if (created === 'tooManyRooms') {
      refuse(res, { error: created, message: 'This address has too many tables open.' });
    } else {
      res.status(201).json(created);
    }
  }

  /** Passes on what was found, unless it is nothing or the address has guessed wrong too often. */
  async function guess<T>(
    req: Request,
    res: Response,
    found: T | null,
    message: string,
  ): Promise<T | null> {
    if ((await wrongGuessesOf(guesses, addressOf(req))) >= limits.wrongCodesPerTenMinutes) {
      refuse(res, { error: 'tooManyRequests', message: 'Too many wrong codes. Try again later.' });
      return null;
    }
    if (found !== null) return found;
    await countWrongGuess(guesses, addressOf(req), Object.values(req.params).join());
    refuse(res, { error: 'notFound', message });
    return null;
  }

  async function find(req: CodeRequest, keys: Keys): Promise<Found | null> {
    const code = readCode(req.params.code);
    return code === null ? null : await directory.find(code, keys);
  }

  async function replay(req: Request<{ id: string }>, res: Response): Promise<void> {
    const { id } = req.params;
    res.set('X-Robots-Tag', 'noindex');
    const stored = replayId.test(id) ? await cluster.store.loadReplay(id) : null;
    const text = await guess(req, res, stored, 'There is no such replay, or it has expired.');
    if (text !== null) res.type('json').send(text);
  }

  async function describe(req: CodeRequest, res: Response): Promise<void> {
    const table = await guess(req, res, await find(req, keysOf({})), NO_TABLE);
    if (table) res.json(table.summary);
  }

  /**
   * A crowd at one address must not keep a player from their seat. So a player or a host has a limit
   * of their own, and being turned away from a full table uses up nobody's.
   */
  async function admit(req: CodeRequest, res: JoinResponse, next: NextFunction): Promise<void> {
    const body = credentials.safeParse(req.body ?? {});
    if (!body.success) return refuseField(res, fieldOf(body.error));
    const keys = { ...keysOf(body.data), via: sharedAddressOf(req) };
    const found = await find(req, keys);
    const table = found?.memberKey ? found : await guess(req, res, found, NO_TABLE);
    if (!table) return;
    res.locals.table = table;
    if (table.isRemoved)
      refuse(res, { error: 'removed', message: 'The host has removed you from the audience.' });
    else if (table.hasRoom) next();
    else refuse(res, { error: 'roomFull', message: 'This table has no room for more spectators.' });
  }

  async function reserve(_req: Request, res: JoinResponse): Promise<void> {
    res.json(await res.locals.table?.reserve());
  }

  const json = express.json({ limit: limits.bodyBytes, type: () => true, inflate: false });
  const throttle = rateLimit({
    windowMs: MINUTE,
    store: cluster.counts('requests', MINUTE),
    limit: limits.requestsPerMinute,
    keyGenerator: (req, res: JoinResponse) => res.locals.table?.memberKey ?? allowanceOf(req),
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_req, res) =>
      refuse(res, { error: 'tooManyRequests', message: 'Too many requests. Wait a minute.' }),
  });
  return Router()
    .use('/api', throttle)
    .post('/api/rooms', json, create)
    .get('/api/rooms/:code', describe)
    .get('/api/replays/:id', replay)
    .post('/matchmake/joinById/:code', json, admit, throttle, reserve);
}

/** An IPv6 household has a whole block of addresses, which count as one. */
function addressOf(req: Request): string {
  return ipKeyGenerator(req.ip ?? '');
}

/** Viewers are counted apart, so that they cannot use up the requests of players at their address. */
function allowanceOf(req: Request): string {
  const isViewer = isWatchCode(readCode(req.path) ?? '');
  return isViewer ? `${addressOf(req)} viewers` : addressOf(req);
}

function fieldOf({ issues: [issue] }: z.ZodError): string {
  return String((issue?.code === 'unrecognized_keys' ? issue.keys : issue?.path)?.[0] ?? 'body');
}

function refuseField(res: Response, field: string): void {
  refuse(res, { error: 'badRequest', message: `${field} is not valid here.`, field });
}
