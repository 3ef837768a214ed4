import { MatchState, PlayerState, type TableState } from './state.ts';
import { jsonOf, writeParts } from './state-parts.ts';
import type { LobbyView, MatchView } from './table-view.ts';

/** What everyone at a table is shown after a change. */
export interface TableUpdate {
  /** Null if it is as it was. */
  readonly lobby: LobbyView | null;
  readonly turn: number;
  readonly match: MatchView | null;
}

/** Copies a view into the room's state. Colyseus then sends only the fields that differ. */
export function writeTable(state: TableState, { lobby, turn, match }: TableUpdate): void {
  state.turn = turn;
  if (lobby) writeLobby(state, lobby);
  if (match) {
    state.match ??= new MatchState();
    writeMatch(state.match, match);
  } else {
    state.match = undefined;
  }
}

function writeLobby(state: TableState, lobby: LobbyView): void {
  const { players, settings, evening, ...fields } = lobby;
  Object.assign(state, fields);
  state.settings = jsonOf(settings, state.settings);
  state.lobbyEdition = (state.lobbyEdition ?? 0) + 1;

  while (state.players.length > players.length) state.players.pop();
  for (const [index, { bot, ...player }] of players.entries()) {
    const entry = state.players[index] ?? new PlayerState();
    // A schema has no null: an absent field stands for it.
    Object.assign(entry, player, { bot: bot ?? undefined });
    if (index === state.players.length) state.players.push(entry);
  }

  // Each past match is a part under its number, so that dropping the oldest moves no other.
  const matches = Object.fromEntries(evening.matches.map((past) => [past.number, past]));
  writeParts(state.evening, { closed: evening.closed, tally: evening.tally, ...matches });
}

function writeMatch(state: MatchState, match: MatchView): void {
  const { clock, countdown } = match;
  writeParts(state.view, match.view);
  state.seats = jsonOf(match.seats, state.seats);
  state.time = 'origin' in clock ? clock.origin : clock.pausedAt;
  state.pause = 'origin' in clock ? undefined : clock.reason;
  state.countdown = countdown?.kind;
  state.endsAt = countdown?.endsAt ?? undefined;
  state.winners = jsonOf(match.winners, state.winners);
  state.seers = jsonOf(match.seers, state.seers);
}
