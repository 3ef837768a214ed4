import * as z from 'zod';
import {
  cleanText,
  type Entry,
  type Game,
  heatOptions,
  logEntry,
  tempoShape,
} from '../engine/index.ts';
import { type GameId, isGameId } from '../games/index.ts';
import { rulesFor } from '../heats/index.ts';
import { findRules } from './find-rules.ts';
import { CONTRIBUTION } from './proof.ts';
import { damaged, SavedMatchError } from './read-error.ts';
import {
  savedMatchLimits as limits,
  SAVED_MATCH_FORMAT,
  SAVED_MATCH_KIND,
  type SavedMatch,
} from './saved-match.ts';
import { notJson, wrongJson } from './wrong-file.ts';

/** The last day of the year 9999, so that any date can be printed. */
const LATEST_DATE = 253_402_214_400_000;

const marked = z.object({ kind: z.literal(SAVED_MATCH_KIND) });
const formatted = z.object({ format: z.int().min(1) });
const id = z.string().regex(/^[a-z][\w-]{0,39}$/i, 'must be a short id');
const ruled = z.object({ game: id, rules: z.int() });

const hash = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex characters');
const contribution = z.string().regex(CONTRIBUTION, 'must be 32 lower-case hex characters');

/** Checks the length first, so that a huge list is refused without checking every item. */
function list<Item>(item: z.ZodType<Item>, min: number, max: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).min(min).max(max).pipe(z.array(item));
}

function shownText(graphemes: number): z.ZodType<string> {
  const cleaned = z.string().transform((text) => cleanText(text, graphemes));
  return cleaned.pipe(z.string('holds nothing that can be seen'));
}

const name = shownText(limits.nameGraphemes);
const chat = shownText(limits.chatGraphemes);

/** Throws a `SavedMatchError`. It checks the file's shape; `verifyMatch` checks what it claims. */
export function readSavedMatch(text: string): SavedMatch {
  const json = parseJson(text);
  checkFormat(json);
  const { game, rules } = readRules(json);
  const header = readHeader(findRules(game, rules), json);
  const { log, ...body } = parse(bodyShape(header.seats), json);
  return {
    kind: SAVED_MATCH_KIND,
    format: SAVED_MATCH_FORMAT,
    game,
    rules,
    ...body,
    header,
    log: log.map((entry, index) => readEntry(entry, header.seats, `log.${index}`)),
  };
}

/** Throws a `SavedMatchError` if a file of this many bytes is too large to be worth reading. */
export function checkSavedMatchSize(bytes: number): void {
  if (bytes <= limits.bytes) return;
  const most = `${limits.bytes / 2 ** 20} MiB`;
  throw new SavedMatchError('oversized', `the file is too large: a saved match is at most ${most}`);
}

function parseJson(whole: string): unknown {
  checkSavedMatchSize(whole.length);
  // A byte-order mark counts as white space here, though not in JSON.
  const text = whole.trim();
  if (text === '') throw new SavedMatchError('empty', 'the file is empty');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw notJson(text);
  }
  if (!marked.safeParse(json).success) throw wrongJson(text);
  return json;
}

function checkFormat(json: unknown): void {
  const { format } = parse(formatted, json);
  if (format === SAVED_MATCH_FORMAT) return;
  const formats = `format ${format}, and this one reads ${SAVED_MATCH_FORMAT}`;
  throw new SavedMatchError('newerFormat', `a newer Standoff saved this match, in ${formats}`);
}

function readRules(json: unknown): { game: GameId; rules: number } {
  const { game, rules } = parse(ruled, json);
  if (!isGameId(game)) {
    throw new SavedMatchError('unknownGame', `this Standoff has no game called "${game}"`);
  }
  return { game, rules };
}

function readHeader(game: Game, json: unknown): SavedMatch['header'] {
  const shape = z.object({
    seats: z.int(),
    settings: game.settings,
    seed: hash,
    tempo: tempoShape,
    heats: heatOptions.optional(),
  });
  const { header } = parse(z.object({ header: shape }), json);
  const { min, max } = rulesFor(game, header).seats(header.settings);
  if (header.seats >= min && header.seats <= max) return header;
  throw damaged('header.seats', `${game.id} is not played by ${header.seats}`);
}

type Body = Pick<
  SavedMatch,
  'endedAt' | 'earlier' | 'theme' | 'seats' | 'result' | 'proof' | 'deals'
>;

function bodyShape(seats: number): z.ZodType<Body & { log: unknown[] }> {
  const look = z.int().min(0).lt(limits.looks);
  return z.object({
    endedAt: z.number().min(0).max(LATEST_DATE),
    earlier: z.int().min(0).optional(),
    // Any id, so that a later release's theme does not make its files unreadable.
    theme: id.optional(),
    seats: list(z.object({ name, look, head: look.optional(), bot: id.nullable() }), seats, seats),
    result: z.object({
      winners: list(z.int().min(0).lt(seats), 0, seats),
      scores: list(z.number(), seats, seats),
    }),
    proof: z.object({
      serverSeed: hash,
      commitment: hash,
      contributions: list(contribution.nullable(), seats, seats),
    }),
    deals: z.array(z.unknown()).max(limits.entries),
    log: z.array(z.unknown()).max(limits.entries),
  });
}

function readEntry(json: unknown, seats: number, path: string): Entry {
  const entry = parse(logEntry, json, path);
  if (entry.type !== 'say') return entry;
  const { seat, words } = entry;
  if (seat >= seats) throw damaged(`${path}.seat`, 'no such seat');
  if ('text' in words) {
    return { ...entry, words: { text: parse(chat, words.text, `${path}.words.text`) } };
  }
  if ((words.to ?? 0) >= seats) throw damaged(`${path}.words.to`, 'no such seat');
  return entry;
}

function parse<V>(shape: z.ZodType<V>, json: unknown, path?: string): V {
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = [...(path ? [path] : []), ...(issue?.path ?? [])].join('.');
  // Any other message is zod's own, but this one would quote the file.
  const isStray = issue?.code === 'unrecognized_keys';
  throw damaged(field, isStray ? 'holds an unknown field' : (issue?.message ?? 'is not valid'));
}
