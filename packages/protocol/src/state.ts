import { type SchemaType, schema, t } from '@colyseus/schema';
import type { Countdown, Narrator, Pace } from '@standoff/rules';
import type { Evening, PastMatch } from './evening.ts';
import type { TalkMode, Theme } from './options.ts';
import { readParts } from './state-parts.ts';
import type { MatchView, PauseReason, TableView } from './table-view.ts';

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

/** A `TableView` as it travels. Use it only through `TableEncoder` and `readTable`. */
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
  },
  'TableState',
);
export type TableState = SchemaType<typeof TableState>;

export function readTable(state: TableState): TableView {
  return {
    code: state.code,
    turn: state.turn,
    players: Array.from(state.players, (player) => ({
      id: player.id,
      name: player.name,
      look: player.look,
      present: player.present,
      sittingOut: player.sittingOut,
      upNext: player.upNext,
      muted: player.muted,
      claimed: player.claimed,
      host: player.host,
      bot: player.bot ?? null,
      learning: player.learning,
    })),
    game: state.game,
    settings: JSON.parse(state.settings),
    pace: state.pace,
    narrator: state.narrator,
    standIn: state.standIn,
    hostless: state.hostless,
    locked: state.locked,
    approval: state.approval,
    codeHidden: state.codeHidden,
    talk: state.talk,
    theme: state.theme,
    commitment: state.commitment,
    evening: readEvening(readParts(state.evening)),
    stageAudible: state.stageAudible,
    match: state.match ? readMatch(state.match) : null,
  };
}

function readEvening(parts: object): Evening {
  const { closed, tally, ...byNumber } = parts as Omit<Evening, 'matches'>;
  return { closed, tally, matches: Object.values<PastMatch>(byNumber) };
}

function readMatch(state: MatchState): MatchView {
  const { time, pause, countdown, endsAt } = state;
  return {
    seats: JSON.parse(state.seats),
    view: readParts(state.view),
    clock: pause ? { pausedAt: time, reason: pause } : { origin: time },
    countdown: countdown ? { kind: countdown, endsAt: endsAt ?? null } : null,
    winners: JSON.parse(state.winners),
    seers: JSON.parse(state.seers),
  };
}
