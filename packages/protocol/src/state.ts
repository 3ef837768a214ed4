import { type ArraySchema, type SchemaType, schema, t } from '@colyseus/schema';
import type { Countdown, Narrator, Pace } from '@standoff/rules';
import type { Evening, PastMatch } from './evening.ts';
import type { TalkMode, Theme } from './options.ts';
import { readParts, writeParts } from './state-parts.ts';
import type { LobbyView, MatchView, PauseReason, TableView } from './table-view.ts';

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

// Times are float64 because `number` rounds a fraction to 32 bits. What seldom changes is JSON,
// because each list or map in a schema costs every room a kilobyte.
const MatchState = schema(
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
type MatchState = SchemaType<typeof MatchState>;

/** A `TableView` as it travels. Use it only through `TableWriter` and `readTable`. */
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

/**
 * Writes one view after another to a state. An equal view makes no patch, and whatever a view
 * shares with the last one costs nothing.
 */
export class TableWriter {
  readonly state = new TableState();
  #lobby: LobbyView | undefined;
  #turn: number | undefined;
  #match: MatchView | null = null;

  write(lobby: LobbyView, turn: number, match: MatchView | null): void {
    const { state } = this;
    if (lobby !== this.#lobby) writeLobby(state, lobby, this.#lobby);
    if (turn !== this.#turn) state.turn = turn;
    if (match) {
      state.match ??= new MatchState();
      writeMatch(state.match, match, this.#match);
    } else if (this.#match) {
      state.match = undefined;
    }
    this.#lobby = lobby;
    this.#turn = turn;
    this.#match = match;
  }
}

function writeLobby(state: TableState, lobby: LobbyView, before: LobbyView | undefined): void {
  const { players, settings, evening, ...fields } = lobby;
  assign(state, fields);
  writeList(state.players, players, () => new PlayerState());
  if (settings !== before?.settings) assign(state, { settings: JSON.stringify(settings) });
  writeParts(state.evening, eveningParts(evening), before && eveningParts(before.evening));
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

/** Each past match is a part under its number, so that dropping the oldest moves no other. */
function eveningParts({ closed, tally, matches }: Evening): object {
  return { closed, tally, ...Object.fromEntries(matches.map((each) => [each.number, each])) };
}

function readEvening(parts: object): Evening {
  const { closed, tally, ...byNumber } = parts as Omit<Evening, 'matches'>;
  return { closed, tally, matches: Object.values<PastMatch>(byNumber) };
}

function writeMatch(state: MatchState, match: MatchView, before: MatchView | null): void {
  const { seats, view, clock, countdown, winners, seers } = match;
  if (seats !== before?.seats) assign(state, { seats: JSON.stringify(seats) });
  writeParts(state.view, view, before?.view);
  if (clock !== before?.clock) {
    assign(state, {
      time: 'origin' in clock ? clock.origin : clock.pausedAt,
      pause: 'origin' in clock ? null : clock.reason,
    });
  }
  if (countdown?.kind !== before?.countdown?.kind) state.countdown = countdown?.kind;
  if (countdown?.endsAt !== before?.countdown?.endsAt)
    state.endsAt = countdown?.endsAt ?? undefined;
  if (seers !== before?.seers) assign(state, { seers: JSON.stringify(seers) });
  if (winners !== before?.winners) assign(state, { winners: JSON.stringify(winners) });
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
