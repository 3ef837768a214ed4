import type { Evening, PastMatch } from './evening.ts';
import type { MatchState, TableState } from './state.ts';
import { readParts } from './state-parts.ts';
import type { LobbyView, MatchView, TableView } from './table-view.ts';

/** Reads a state after each patch. What has not changed is the same object, so React can skip it. */
export class TableReader {
  readonly #parsed = new Map<string, { readonly json: string; readonly value: unknown }>();
  #lobby: { readonly edition: number; readonly view: LobbyView } | undefined;

  read(state: TableState): TableView {
    const { turn, match, lobbyEdition: edition } = state;
    if (this.#lobby?.edition !== edition) this.#lobby = { edition, view: readLobby(state) };
    return { ...this.#lobby.view, turn, match: match ? this.#readMatch(match) : null };
  }

  #readMatch(state: MatchState): MatchView {
    const { time, pause, countdown, endsAt } = state;
    return {
      seats: this.#parse('seats', state.seats),
      view: readParts(state.view, (path, json) => this.#parse(path, json)),
      clock: pause ? { pausedAt: time, reason: pause } : { origin: time },
      countdown: countdown ? { kind: countdown, endsAt: endsAt ?? null } : null,
      winners: this.#parse('winners', state.winners),
      seers: this.#parse('seers', state.seers),
    };
  }

  #parse<Value>(path: string, json: string): Value {
    const known = this.#parsed.get(path);
    const value = known?.json === json ? known.value : JSON.parse(json);
    this.#parsed.set(path, { json, value });
    return value;
  }
}

function readLobby(state: TableState): LobbyView {
  const { turn, match, lobbyEdition, ...fields } = state.toJSON();
  const parts = readParts(state.evening, (_path, json) => JSON.parse(json));
  const { closed, tally, ...byNumber } = parts as Omit<Evening, 'matches'>;
  return {
    ...fields,
    players: fields.players.map((player) => ({ ...player, bot: player.bot ?? null })),
    settings: JSON.parse(state.settings),
    evening: { closed, tally, matches: Object.values<PastMatch>(byNumber) },
  };
}
