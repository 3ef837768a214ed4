import type { Evening } from './evening.ts';
import { isSameData } from './same-data.ts';
import {
  type Field,
  fieldsOf,
  type Primitive,
  type Ref,
  ROOT,
  SchemaPatch,
} from './schema-patch.ts';
import { MatchState, PlayerState, TableState } from './state.ts';
import { PartsWriter } from './state-parts.ts';
import type { LobbyView, MatchClock, MatchView, PlayerView } from './table-view.ts';

const refs = { players: 1, evening: 2, match: 3, view: 4, firstPlayer: 5 } as const;
const tableFields = fieldsOf(TableState);
const playerFields = fieldsOf(PlayerState);
const matchFields = fieldsOf(MatchState);

/** Encoding is synchronous, so every table can use this one. */
const patch = new SchemaPatch();

/**
 * Turns one view after another into patches of a `TableState`, by comparing each with the last.
 * Schema's own encoder would keep a second, watched copy of every table to learn the same. The
 * bytes that a method gives hold only until any encoder is next used.
 */
export class TableEncoder {
  readonly #evening = new PartsWriter(patch, refs.evening);
  #view = new PartsWriter(patch, refs.view);
  #lobby: LobbyView | undefined;
  #lobbyEdition = 0;
  #turn = 0;
  #match: MatchView | null = null;

  /** The changes since the last view, or null if there are none. */
  patchTo(lobby: LobbyView, turn: number, match: MatchView | null): Uint8Array | null {
    patch.begin();
    if (lobby !== this.#lobby) this.#writeLobby(lobby, this.#lobby);
    if (!patch.isEmpty) patch.setField(ROOT, tableFields.lobbyEdition, ++this.#lobbyEdition);
    if (turn !== this.#turn || !this.#lobby) patch.setField(ROOT, tableFields.turn, turn);
    if (match) {
      this.#writeMatch(match, this.#match);
    } else if (this.#match) {
      patch.setField(ROOT, tableFields.match, null);
      this.#view = new PartsWriter(patch, refs.view);
    }
    this.#lobby = lobby;
    this.#turn = turn;
    this.#match = match;
    return patch.isEmpty ? null : patch.bytes;
  }

  /** All of the last view, for a newcomer. */
  whole(): Uint8Array {
    patch.begin();
    if (this.#lobby) this.#writeLobby(this.#lobby, undefined);
    patch.setField(ROOT, tableFields.lobbyEdition, this.#lobbyEdition);
    patch.setField(ROOT, tableFields.turn, this.#turn);
    if (this.#match) this.#writeMatch(this.#match, null);
    return patch.bytes;
  }

  #writeLobby(lobby: LobbyView, before: LobbyView | undefined): void {
    if (!before) {
      patch.setField(ROOT, tableFields.players, refs.players);
      patch.setField(ROOT, tableFields.evening, refs.evening);
    }
    writePrimitives(ROOT, tableFields, lobby, before);
    writeJson(ROOT, tableFields.settings, lobby.settings, before?.settings);
    writePlayers(lobby.players, before?.players ?? []);
    if (!isSameData(lobby.evening, before?.evening)) {
      this.#evening.write(eveningParts(lobby.evening), before && eveningParts(before.evening));
    }
  }

  #writeMatch(match: MatchView, before: MatchView | null): void {
    const { countdown, clock } = match;
    if (!before) {
      patch.setField(ROOT, tableFields.match, refs.match);
      patch.setField(refs.match, matchFields.view, refs.view);
    }
    writeJson(refs.match, matchFields.seats, match.seats, before?.seats);
    writeJson(refs.match, matchFields.seers, match.seers, before?.seers);
    writeJson(refs.match, matchFields.winners, match.winners, before?.winners);
    write(refs.match, matchFields.countdown, countdown?.kind, before?.countdown?.kind);
    write(refs.match, matchFields.endsAt, countdown?.endsAt, before?.countdown?.endsAt);
    if (clock !== before?.clock) {
      writePrimitives(refs.match, matchFields, timeOf(clock), before ? timeOf(before.clock) : {});
    }
    if (match.view !== before?.view) this.#view.write(match.view, before?.view);
  }
}

function writePlayers(players: readonly PlayerView[], before: readonly PlayerView[]): void {
  for (let index = before.length - 1; index >= players.length; index--) {
    patch.deleteItem(refs.players, refs.firstPlayer + index);
  }
  for (const [index, player] of players.entries()) {
    if (index >= before.length) patch.pushItem(refs.players, index, refs.firstPlayer + index);
    writePrimitives(refs.firstPlayer + index, playerFields, player, before[index]);
  }
}

/** Each past match is a part under its number, so that dropping the oldest moves no other. */
function eveningParts({ closed, tally, matches }: Evening): object {
  return { closed, tally, ...Object.fromEntries(matches.map((each) => [each.number, each])) };
}

function timeOf(clock: MatchClock): { time: number; pause: string | null } {
  return 'origin' in clock
    ? { time: clock.origin, pause: null }
    : { time: clock.pausedAt, pause: clock.reason };
}

/** Leaves the view's lists and objects to its caller. */
function writePrimitives<View extends object>(
  ref: Ref,
  fields: Readonly<Record<keyof View, Field>>,
  view: View,
  before: Partial<View> | undefined,
): void {
  for (const name in view) {
    const value = view[name];
    if (typeof value === 'object' && value !== null) continue;
    write(ref, fields[name], value as Primitive | null, before?.[name]);
  }
}

function write(ref: Ref, field: Field, value: Primitive | null | undefined, old: unknown): void {
  if ((value ?? null) !== (old ?? null)) patch.setField(ref, field, value);
}

function writeJson(ref: Ref, field: Field, value: unknown, old: unknown): void {
  if (!isSameData(value, old)) patch.setField(ref, field, JSON.stringify(value));
}
