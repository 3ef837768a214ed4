import { type ArraySchema, type SchemaType, schema, t } from '@colyseus/schema';
import type { Countdown, Narrator, Pace, Settings } from '@standoff/rules';
import type { Evening, PastMatch } from './evening.ts';
import type { TalkMode, Theme } from './options.ts';
import { readParts, writeParts } from './state-parts.ts';
import type { MatchView, PauseReason, TableView } from './table-view.ts';

const PlayerState = schema(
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

const SeatState = schema(
  { player: t.number().optional(), name: t.string(), look: t.uint8() },
  'SeatState',
);

// Times are float64 because `number` rounds a fraction to 32 bits.
const MatchState = schema(
  {
    seats: t.array(SeatState),
    view: t.map('string'),
    /** The clock's origin, or the match time at which it stands if there is a `pause`. */
    time: t.float64(),
    pause: t.string<PauseReason>().optional(),
    countdown: t.string<Countdown['kind']>().optional(),
    endsAt: t.float64().optional(),
    over: t.boolean(),
    winners: t.array('uint8'),
    seers: t.string(),
  },
  'MatchState',
);
type MatchState = SchemaType<typeof MatchState>;

/** A `TableView` as it travels. Use it only through `writeTable` and `readTable`. */
export const TableState = schema(
  {
    code: t.string(),
    turn: t.number(),
    players: t.array(PlayerState),
    game: t.string(),
    settings: t.map('string'),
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

/** Assigns only what differs, so an unchanged view makes no patch. */
export function writeTable(state: TableState, view: TableView): void {
  const { players, settings, evening, match, ...fields } = view;
  assign(state, fields);
  writeList(state.players, players, () => new PlayerState());
  writeParts(state.settings, settings);
  writeParts(state.evening, eveningParts(evening));
  if (match) {
    state.match ??= new MatchState();
    writeMatch(state.match, match);
  } else if (state.match) {
    state.match = undefined;
  }
}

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
    settings: readParts(state.settings) as Settings,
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

/** Each past match is a part under its number, so that dropping the oldest moves no other. */
function eveningParts({ closed, tally, matches }: Evening): object {
  return { closed, tally, ...Object.fromEntries(matches.map((each) => [each.number, each])) };
}

function readEvening(parts: object): Evening {
  const { closed, tally, ...byNumber } = parts as Omit<Evening, 'matches'>;
  return { closed, tally, matches: Object.values<PastMatch>(byNumber) };
}

function writeMatch(state: MatchState, match: MatchView): void {
  const { seats, view, clock, countdown, winners, seers } = match;
  writeList(state.seats, seats, () => new SeatState());
  writeParts(state.view, view);
  assign(state, {
    time: 'origin' in clock ? clock.origin : clock.pausedAt,
    pause: 'origin' in clock ? null : clock.reason,
    countdown: countdown?.kind,
    endsAt: countdown?.endsAt,
    over: winners !== null,
    seers: JSON.stringify(seers),
  });
  if (state.winners.join() !== (winners ?? []).join()) {
    state.winners.clear();
    state.winners.push(...(winners ?? []));
  }
}

function readMatch(state: MatchState): MatchView {
  const { time, pause, countdown, endsAt } = state;
  return {
    seats: Array.from(state.seats, ({ player, name, look }) => ({
      player: player ?? null,
      name,
      look,
    })),
    view: readParts(state.view),
    clock: pause ? { pausedAt: time, reason: pause } : { origin: time },
    countdown: countdown ? { kind: countdown, endsAt: endsAt ?? null } : null,
    winners: state.over ? Array.from(state.winners) : null,
    seers: JSON.parse(state.seers),
  };
}

type Fields<State> = { readonly [Name in keyof State]?: State[Name] | null };

/** A schema has no null: an absent field stands for it. */
function assign<State>(state: State, fields: NoInfer<Fields<State>>): void {
  for (const name in fields) {
    const value = (fields[name] ?? undefined) as State[typeof name];
    if (state[name] !== value) state[name] = value;
  }
}

function writeList<Item>(
  list: ArraySchema<Item>,
  items: readonly NoInfer<Fields<Item>>[],
  create: () => Item,
): void {
  while (list.length > items.length) list.pop();
  items.forEach((fields, index) => {
    const item = list[index] ?? create();
    assign(item, fields);
    if (index === list.length) list.push(item);
  });
}
