import type { Evening } from './evening.ts';
import { isSameData } from './same-data.ts';
import { MatchState, PlayerState, type TableState } from './state.ts';
import { writeParts } from './state-parts.ts';
import type { LobbyView, MatchView } from './table-view.ts';

/** What everyone at a table is shown after a change. */
export interface TableUpdate {
  /** Null if it is known to be as it was. */
  readonly lobby: LobbyView | null;
  readonly turn: number;
  readonly match: MatchView | null;
}

/**
 * Copies each view into the room's state, and Colyseus sends the fields that differ. JSON is
 * rewritten only when its data changes, as a patch that only reordered it could betray a secret move.
 */
export class TableWriter {
  readonly #state: TableState;
  #lobby: LobbyView | undefined;
  #match: MatchView | null = null;

  constructor(state: TableState) {
    this.#state = state;
  }

  write({ lobby, turn, match }: TableUpdate): void {
    this.#state.turn = turn;
    if (lobby && !isSameData(lobby, this.#lobby)) this.#writeLobby(lobby);
    if (match) this.#writeMatch(match);
    else this.#state.match = undefined;
    this.#match = match;
  }

  #writeLobby(lobby: LobbyView): void {
    const state = this.#state;
    const { players, settings, evening, ...fields } = lobby;
    Object.assign(state, fields);
    if (!isSameData(settings, this.#lobby?.settings)) state.settings = JSON.stringify(settings);
    state.lobbyEdition = (state.lobbyEdition ?? 0) + 1;

    while (state.players.length > players.length) state.players.pop();
    for (const [index, { bot, ...player }] of players.entries()) {
      const entry = state.players[index] ?? new PlayerState();
      // A schema has no null: an absent field stands for it.
      Object.assign(entry, player, { bot: bot ?? undefined });
      if (index === state.players.length) state.players.push(entry);
    }

    writeParts(state.evening, this.#lobby ? partsOf(this.#lobby.evening) : {}, partsOf(evening));
    this.#lobby = lobby;
  }

  #writeMatch(match: MatchView): void {
    this.#state.match ??= new MatchState();
    const state = this.#state.match;
    const { clock, countdown } = match;
    state.time = 'origin' in clock ? clock.origin : clock.pausedAt;
    state.pause = 'origin' in clock ? undefined : clock.reason;
    state.countdown = countdown?.kind;
    state.endsAt = countdown?.endsAt ?? undefined;
    for (const name of ['seats', 'winners', 'seers'] as const) {
      if (!isSameData(match[name], this.#match?.[name])) state[name] = JSON.stringify(match[name]);
    }
    writeParts(state.view, this.#match?.view ?? {}, match.view);
  }
}

/** Each past match is a part under its number, so that dropping the oldest moves no other. */
function partsOf({ closed, tally, matches }: Evening): object {
  return { closed, tally, ...Object.fromEntries(matches.map((past) => [past.number, past])) };
}
