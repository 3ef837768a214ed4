import { type Entry, narrators, paces } from '@standoff/rules';
import type { Lineup } from '@standoff/rules/bots';
import * as z from 'zod';

// These shapes are the store's format: see `FORMAT` in store/sqlite.ts before changing one.

const tempo = z.object({ pace: z.enum(paces), narrator: z.enum(narrators) });
const settings = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const player = z.object({
  id: z.int(),
  name: z.string(),
  look: z.int(),
  /** The hash of the seat's token. */
  key: z.string(),
  /** The key of a device that is asking for this seat. */
  claimant: z.string().nullable(),
  sittingOut: z.boolean(),
  host: z.boolean(),
  /** A bot's level; null for a person. */
  bot: z.string().nullable().default(null),
});
export type Player = Readonly<z.output<typeof player>>;

const match = z.object({
  /** Of the game's rules, when the match began. */
  version: z.int(),
  header: z.object({ seats: z.int(), settings, seed: z.string().length(64), tempo }),
  seats: z.array(z.object({ player: z.int().nullable(), name: z.string(), look: z.int() })),
  pausedByHost: z.boolean(),
  /** The players who have yet to read the explanation that opens the match. */
  learners: z.array(z.int()).default([]),
});

const notice = z.object({
  key: z.string(),
  notice: z.enum(['claimDenied', 'seatMoved', 'kicked']),
});
export type KeyNotice = Readonly<z.output<typeof notice>>;

export const tableRecord = z.object({
  code: z.string(),
  /** Null once the host has handed over for good. */
  hostKey: z.string().nullable(),
  players: z.array(player),
  nextPlayerId: z.int(),
  /** What to tell a device that lost a seat, whenever it comes back. */
  notices: z.array(notice),
  game: z.string(),
  /** By game, so that trying another game forgets nothing. */
  settings: z.record(z.string(), settings),
  tempo,
  locked: z.boolean(),
  /** The table's turn, less the turn of its match. */
  baseTurn: z.int(),
  match: match.nullable(),
});

/** All that is stored of a table, apart from its match's log. */
export type TableRecord = Readonly<z.output<typeof tableRecord>>;

const at = z.number().nonnegative();

export const logEntry: z.ZodType<Entry> = z.discriminatedUnion('type', [
  z.object({
    at,
    type: z.literal('act'),
    actor: z.union([z.int(), z.literal('narrator')]),
    action: z.unknown(),
  }),
  z.object({ at, type: z.literal('expire') }),
  z.object({ at, type: z.literal('timeout') }),
  z.object({ at, type: z.literal('addTime'), ms: z.number() }),
  z.object({ at, type: z.literal('tempo'), tempo }),
]);

export function playerWithKey(record: TableRecord, key: string | null): Player | undefined {
  return record.players.find((player) => player.key === key);
}

export function seatOf(record: TableRecord, player: Player | undefined): number | null {
  const seat = record.match?.seats.findIndex((held) => held.player === player?.id) ?? -1;
  return seat < 0 ? null : seat;
}

export function withPlayer(record: TableRecord, id: number, fields: Partial<Player>): TableRecord {
  const players = record.players.map((each) => (each.id === id ? { ...each, ...fields } : each));
  return { ...record, players };
}

/** The level of the bot in each seat of the match, or null. */
export function lineupOf({ match, players }: TableRecord): Lineup {
  const seats = match?.seats ?? [];
  return seats.map((seat) => players.find(({ id }) => id === seat.player)?.bot ?? null);
}
