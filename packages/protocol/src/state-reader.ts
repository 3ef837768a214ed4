import type { Evening, PastMatch } from './evening.ts';
import { Parser } from './parser.ts';
import type { MatchState, TableState } from './state.ts';
import { PartsReader } from './state-parts.ts';
import type { LobbyView, MatchView, TableView } from './table-view.ts';

/** Reads one state again after each patch. Most patches are moves, which change little of it. */
export class TableReader {
  readonly #view = new PartsReader();
  readonly #seats = new Parser<MatchView['seats']>();
  readonly #winners = new Parser<MatchView['winners']>();
  readonly #seers = new Parser<MatchView['seers']>();
  #lobbyEdition = 0;
  #lobby: TableView | undefined;

  read(state: TableState): TableView {
    const { turn, match, lobbyEdition } = state;
    if (!this.#lobby || lobbyEdition !== this.#lobbyEdition) {
      // With all its fields, since V8 is ten times slower to add one to a copy.
      this.#lobby = { turn, match: null, ...readLobby(state) };
      this.#lobbyEdition = lobbyEdition;
    }
    return { ...this.#lobby, turn, match: match ? this.#readMatch(match) : null };
  }

  #readMatch(state: MatchState): MatchView {
    const { time, pause, countdown, endsAt } = state;
    return {
      seats: this.#seats.parse(state.seats),
      view: this.#view.read(state.view),
      clock: pause ? { pausedAt: time, reason: pause } : { origin: time },
      countdown: countdown ? { kind: countdown, endsAt: endsAt ?? null } : null,
      winners: this.#winners.parse(state.winners),
      seers: this.#seers.parse(state.seers),
    };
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
    evening: readEvening(new PartsReader().read(state.evening)),
    stageAudible: state.stageAudible,
  };
}

function readEvening(parts: object): Evening {
  const { closed, tally, ...byNumber } = parts as Omit<Evening, 'matches'>;
  return { closed, tally, matches: Object.values<PastMatch>(byNumber) };
}
