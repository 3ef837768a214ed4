import {
  DEFAULT_HEADS,
  evening,
  filterModes,
  MAX_PLAYERS,
  partyLengths,
  questions,
  talkModes,
  themes,
} from '@standoff/protocol';
import { type Entry, heatOptions, logEntry, presets, tempoShape } from '@standoff/rules';
import * as z from 'zod';

// These shapes are the store's format. A new field needs a default, since stored tables lack it.
// For any other change, see `FORMAT` in store/store.ts.

const seed = z.string().length(64);
const settings = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const player = z.object({
  id: z.int(),
  name: z.string(),
  look: z.int(),
  /** The hash of the seat's token. */
  key: z.string(),
  /** The key of a device that is asking for this seat. */
  claimant: z.string().nullable(),
  /** The claim is approved, and the seat moves at this time unless its owner objects. */
  movesAt: z.number().nullable().default(null),
  /** The tunnel's address by which they came, if any. */
  via: z.string().nullable().default(null),
  sittingOut: z.boolean(),
  host: z.boolean(),
  /** A bot's level; null for a person. */
  bot: z.string().nullable(),
  muted: z.boolean(),
  /** How many matches the table had finished when they last played, or came. */
  waitingSince: z.number(),
  /** The game that they want next. */
  vote: z.string().nullable().default(null),
  lastWords: z.string().nullable().default(null),
});
export type Player = Readonly<z.output<typeof player>>;

const seat = z.object({
  player: z.int().nullable(),
  name: z.string(),
  look: z.int(),
  /** Who abandoned it. The result is still theirs. */
  leaver: z.object({ id: z.int(), isBot: z.boolean() }).optional(),
  /** As they were when the match began, so that what the table saw is what it votes on. */
  lastWords: z.string().optional(),
  /** The level of a bot that makes up a short heat. It is not one of the table's players. */
  bot: z.string().optional(),
});

const match = z.object({
  /** Of the game's rules, when the match began. */
  version: z.int(),
  header: z.object({
    seats: z.int(),
    settings,
    seed,
    tempo: tempoShape,
    heats: heatOptions.optional(),
  }),
  proof: z.object({
    serverSeed: seed,
    commitment: seed,
    contributions: z.array(z.string().nullable()),
  }),
  /** The id that its replay will have. Nobody is told it until the match is over. */
  replay: z.string(),
  /** It is over, its replay is saved, and its result is in the evening's tally. */
  counted: z.boolean(),
  seats: z.array(seat),
  pausedByHost: z.boolean(),
  /** The players who have yet to read the explanation that opens the match. */
  learners: z.array(z.int()),
});
export type MatchRecord = Readonly<z.output<typeof match>>;

const nextDeal = z.object({
  serverSeed: seed,
  commitment: seed,
  /** By player's id. */
  contributions: z.record(z.string(), z.string()),
});
export type NextDeal = Readonly<z.output<typeof nextDeal>>;

const eveningRecord = evening.extend({
  /** The points of watchers with no name, by key. */
  crowd: z.record(z.string(), z.int()),
  /** How many of their points each viewer who took a seat has brought to the tally, by key. */
  carried: z.record(z.string(), z.int()).default({}),
  /** The last words that the table has seen, and who has voted for each. */
  spoken: z
    .array(z.object({ id: z.int(), player: z.int(), text: z.string(), voters: z.array(z.int()) }))
    .default([]),
});
export type EveningRecord = Readonly<z.output<typeof eveningRecord>>;

const party = z.object({
  minutes: z.literal(partyLengths),
  minutesLeft: z.number(),
  /** The games that it has finished, in order. */
  played: z.array(z.string()),
  standings: z.array(
    z.object({ player: z.int(), name: z.string(), points: z.int(), gained: z.int() }),
  ),
  /** The next match to finish is the last. */
  isFinale: z.boolean(),
  isOver: z.boolean(),
  /** The host has called a break between matches. */
  isPaused: z.boolean(),
});

const notice = z.object({
  key: z.string(),
  notice: z.enum(['claimDenied', 'seatMoved', 'kicked', 'joinDenied']),
});
export type KeyNotice = Readonly<z.output<typeof notice>>;

/** What the host has decided about a device. It holds when the device leaves and comes back. */
const ruling = z.object({
  key: z.string(),
  /** The name that it left with. */
  name: z.string().nullable(),
  muted: z.boolean(),
  sittingOut: z.boolean(),
  /** It was removed or turned away, so only the host can let it in. */
  needsApproval: z.boolean(),
  /** After a no, when it may ask again for a name, and for someone's seat. */
  mayApplyAt: z.number(),
  mayClaimAt: z.number(),
});
export type Ruling = Readonly<z.output<typeof ruling>>;

/** The table's side of its audience. The viewers themselves are stored apart, a row each. */
const audience = z.object({
  watchCode: z.string(),
  isOpen: z.boolean(),
  /** Each rises when it is begun afresh, which wipes the viewers' points or their votes. */
  evening: z.int(),
  ballot: z.int(),
  /** The viewers' favourites, and how many votes each counts as. */
  game: z.object({ choice: z.string(), votes: z.int() }).nullable(),
  lastWords: z.object({ choice: z.int(), votes: z.int() }).nullable(),
});
export type AudienceRecord = Readonly<z.output<typeof audience>>;

export const tableRecord = z.object({
  code: z.string(),
  /** Null once the host has handed over for good. */
  hostKey: z.string().nullable(),
  players: z.array(player),
  nextPlayerId: z.int(),
  places: z.int().default(MAX_PLAYERS),
  heats: z.boolean().default(false),
  /** The head that goes with each look. */
  heads: z.array(z.int()).readonly().default(DEFAULT_HEADS),
  /** What to tell a device that lost a seat, whenever it comes back. */
  notices: z.array(notice),
  rulings: z.array(ruling).default([]),
  game: z.string(),
  /** By game, so that trying another game forgets nothing. */
  settings: z.record(z.string(), settings),
  /** On `party`, `settings` is set aside for the preset, with `presetChanges` on top. */
  preset: z.enum(presets).default('book'),
  presetChanges: z.record(z.string(), settings).default({}),
  voting: z.boolean().default(false),
  party: party.nullable().default(null),
  sharesControls: z.boolean().default(false),
  /** The player whose phone has the controls, while they are shared. */
  sharedWith: z.int().nullable().default(null),
  filter: z.enum(filterModes).default('off'),
  tempo: tempoShape,
  locked: z.boolean(),
  approval: z.boolean(),
  /** Those who are waiting for the host to let them in, or to allow their new name. */
  applicants: z.array(z.object({ id: z.int(), name: z.string(), key: z.string() })),
  codeHidden: z.boolean(),
  audience: audience.nullable().default(null),
  talk: z.enum(talkModes),
  theme: z.enum(themes),
  /** How many matches have been played to their end. */
  finished: z.int(),
  evening: eveningRecord,
  nextDeal,
  /** The table's turn, less the turn of its match. */
  baseTurn: z.int(),
  match: match.nullable(),
});

/** All that is stored of a table, apart from its match's log. */
export type TableRecord = Readonly<z.output<typeof tableRecord>>;

const prediction = z.object({
  type: z.literal('predict'),
  /** A player's id, or the key of a watcher with no name. */
  by: z.union([z.int(), z.string()]),
  question: z.enum(questions),
  seat: z.int(),
});
export type Prediction = Readonly<z.output<typeof prediction>>;
export type Predictor = Prediction['by'];

/** Predictions are kept in order with the match, because what follows them settles them. */
export type LogLine = Entry | Prediction;
export const logLine: z.ZodType<LogLine> = z.union([logEntry, prediction]);

export function withPlayer(record: TableRecord, id: number, fields: Partial<Player>): TableRecord {
  const players = record.players.map((each) => (each.id === id ? { ...each, ...fields } : each));
  return { ...record, players };
}

export function withMatch(record: TableRecord, fields: Partial<MatchRecord>): TableRecord {
  return { ...record, match: record.match && { ...record.match, ...fields } };
}
