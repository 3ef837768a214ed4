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
  return {
    code: state.code,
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
    evening: readEvening(readParts(state.evening, (_path, json) => JSON.parse(json))),
    stageAudible: state.stageAudible,
  };
}

function readEvening(parts: object): Evening {
  const { closed, tally, ...byNumber } = parts as Omit<Evening, 'matches'>;
  return { closed, tally, matches: Object.values<PastMatch>(byNumber) };
}
