import { type SchemaType, schema, t } from '@colyseus/schema';
import type { Countdown, Narrator, Pace } from '@standoff/rules';
import type { TalkMode, Theme } from './options.ts';
import { TableReader } from './state-reader.ts';
import type { PauseReason, TableView } from './table-view.ts';

export const PlayerState = schema(
  {
    id: t.number(),
    name: t.string(),
    look: t.uint8(),
    present: t.boolean(),
    sittingOut: t.boolean(),
    upNext: t.boolean(),
    muted: t.boolean(),
    claimed: t.boolean(),
    host: t.boolean(),
    bot: t.string().optional(),
    learning: t.boolean(),
  },
  'PlayerState',
);

// Times are float64 because `number` rounds a fraction to 32 bits. What seldom changes is JSON.
export const MatchState = schema(
  {
    seats: t.string(),
    view: t.map('string'),
    /** The clock's origin, or the match time at which it stands if there is a `pause`. */
    time: t.float64(),
    pause: t.string<PauseReason>().optional(),
    countdown: t.string<Countdown['kind']>().optional(),
    endsAt: t.float64().optional(),
    winners: t.string(),
    seers: t.string(),
  },
  'MatchState',
);
export type MatchState = SchemaType<typeof MatchState>;

/**
 * The room's state: a `TableView` as it travels. A `TableWriter` fills it, and `readTable` reads it.
 * Released clients know these fields by their order, so none may be added, moved or removed.
 */
export const TableState = schema(
  {
    code: t.string(),
    turn: t.number(),
    players: t.array(PlayerState),
    game: t.string(),
    settings: t.string(),
    pace: t.string<Pace>(),
    narrator: t.string<Narrator>(),
    standIn: t.boolean(),
    hostless: t.boolean(),
    locked: t.boolean(),
    approval: t.boolean(),
    codeHidden: t.boolean(),
    talk: t.string<TalkMode>(),
    theme: t.string<Theme>(),
    commitment: t.string(),
    evening: t.map('string'),
    stageAudible: t.boolean(),
    match: t.ref(MatchState).optional(),
    /** Rises whenever anything but `turn` and `match` changes. */
    lobbyEdition: t.number(),
  },
  'TableState',
);
export type TableState = SchemaType<typeof TableState>;

const readers = new WeakMap<TableState, TableReader>();

/** Whatever has not changed since this state was last read is shared with that view. */
export function readTable(state: TableState): TableView {
  let reader = readers.get(state);
  if (!reader) {
    reader = new TableReader();
    readers.set(state, reader);
  }
  return reader.read(state);
}
