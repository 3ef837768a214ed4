import type { Forecast, MatchClock, ServerMessages } from '@standoff/protocol';
import type { ShownHeat } from '@standoff/protocol/heats';
import {
  type Countdown,
  type Deadline,
  type Deed,
  type Entry,
  type HeatsSummary,
  type Match,
  NEVER,
  type Seat,
  type Story,
} from '@standoff/rules';
import type { BotDriver, Lineup } from '@standoff/rules/bots';
import type { Connection } from './connection.ts';
import type { LogLine, MatchRecord, Player, Predictor, TableRecord } from './record.ts';
import type { Keys } from './tokens.ts';

/** What a restart keeps of a table: its record, and the match that its log replays to. */
export interface StoredState {
  readonly record: TableRecord;
  readonly live: LiveMatch | null;
}

/** All that a table knows. Times are on the server's clock, and `NEVER` when there is none. */
export interface State extends StoredState {
  readonly clients: readonly Client[];
  /** How many clients have ever connected. */
  readonly arrivals: number;
  readonly pacing: Pacing;
  readonly host: HostPresence;
  readonly talk: Talk;
  readonly partyTimer: PartyTimer;
  /** When the shared controls will go to another phone. */
  readonly controlsPassAt: number;
  /** The server has an address that strangers may reach. */
  readonly isPublic: boolean;
  /** When to try the store again, after a write has failed. */
  readonly retryAt: number;
  readonly usedAt: number;
  readonly emptySince: number;
}

interface Client {
  readonly id: number;
  readonly connection: Connection;
  /** It is a big screen that the table can hear. */
  readonly isAudible: boolean;
  /** It is a big screen that the table can see. */
  readonly isVisible: boolean;
  readonly reactions: number;
  /** The heat that it has asked to be shown. */
  readonly following?: number;
}

/**
 * A match in memory. Its views are worked out before a step is stored, so a fault in one of them
 * refuses the step instead of wedging the table.
 */
export interface LiveMatch {
  readonly match: Match;
  readonly log: readonly LogLine[];
  /** How long the log was when this turn began. */
  readonly turnBegan: number;
  /** Something has happened in it, other than talk and predictions. */
  readonly hasBegun: boolean;
  readonly view: object;
  /** Each seat's private view. */
  readonly secrets: readonly object[];
  readonly countdown: Countdown | null;
  /** The next to fall, secret or not. */
  readonly deadline: Deadline | null;
  readonly winners: readonly Seat[] | null;
  readonly deeds: readonly Deed[];
  readonly story: Story;
  readonly predictions: Predictions;
  readonly lineup: Lineup;
  /** Null if no seat has a bot. */
  readonly bots: BotDriver | null;
  /** What a bot will do next, and when, unless something else happens first. */
  readonly botMove: Entry | null;
  /** Null unless it is played in heats. Each heat then has a story and bots of its own. */
  readonly heats: LiveHeats | null;
}

export interface LiveHeats {
  /** The table's turn, less the match's. */
  readonly baseTurn: number;
  readonly summary: HeatsSummary;
  readonly all: readonly LiveHeat[];
  /** The heat on the big screen, and the match time before which no other takes its place. */
  readonly spotlight: { readonly heat: number; readonly until: number };
}

/** One heat, as an ordinary match in its own seats. */
export interface LiveHeat
  extends Pick<LiveMatch, 'match' | 'turnBegan' | 'story' | 'bots' | 'botMove'> {
  readonly seats: readonly Seat[];
  readonly shown: ShownHeat;
}

/** The predictions of one match. Its points are those of this match alone. */
export interface Predictions {
  readonly forecasts: ReadonlyMap<Predictor, Forecast>;
  /** Who has fallen in the beats now on show. They settle together, as one volley. */
  readonly fallen: readonly Seat[];
  /** Who was right the last time that anything was settled. */
  readonly seers: readonly Predictor[];
}

export interface Pacing {
  readonly clock: MatchClock;
  /** Why the clock is held until the host resumes, apart from the host's own pause. */
  readonly heldFor: 'restart' | 'fault' | null;
  readonly resumeAt: number;
  /** The host has chosen to play on while every phone sleeps. */
  readonly playsOnEmpty: boolean;
}

export interface HostPresence {
  /** The automatic narrator stands in for a `missed` host. Anyone may replace one who is `gone`. */
  readonly status: 'here' | 'missed' | 'gone';
  readonly awaySince: number;
  /** When the status will change, unless the host returns. */
  readonly changesAt: number;
}

/** What a party is waiting for, and when it will stop waiting. */
export interface PartyTimer {
  readonly step: 'vote' | 'lesson' | 'restart' | 'curtain' | 'lastWords' | null;
  readonly since: number;
  readonly at: number;
}

export const NO_PARTY_TIMER: PartyTimer = { step: null, since: NEVER, at: NEVER };

interface Talk {
  /** For each key that has spoken lately, when it may speak a whole burst again. */
  readonly restedAt: Readonly<Record<string, number>>;
  /** Those that wait for the next batch. */
  readonly reactions: ServerMessages['reactions'] | null;
  readonly nextBatchAt: number;
}

/** Who the holder of some keys is at this table. */
export interface Role {
  readonly key: string | null;
  readonly player: Player | undefined;
  readonly seat: Seat | null;
  readonly host: boolean;
}

/**
 * Finds an item's position in a list that is never modified. Each tap asks who every connection is, which
 * would otherwise cost the square of the number of players.
 */
export function indexBy<Item, Key>(
  keyOf: (item: Item) => Key,
): (list: readonly Item[]) => ReadonlyMap<Key, number> {
  const indexes = new WeakMap<readonly Item[], Map<Key, number>>();
  return (list) => {
    let index = indexes.get(list);
    if (!index) {
      index = new Map(list.map((item, position) => [keyOf(item), position]));
      indexes.set(list, index);
    }
    return index;
  };
}

const playersByKey = indexBy(({ key }: Player): string | null => key);
const playersById = indexBy(({ id }: Player): number | null | undefined => id);
const seatsByPlayer = indexBy(({ player }: MatchRecord['seats'][number]) => player);
const clientsByKey = indexBy(({ connection }: Client) => connection.keys.seat);

export function playerWithKey({ players }: TableRecord, key: string | null): Player | undefined {
  return players[playersByKey(players).get(key) ?? -1];
}

export function roleOf(record: TableRecord, keys: Keys): Role {
  const player = playerWithKey(record, keys.seat);
  const host =
    holdsHostToken(record, keys) || (player !== undefined && hasControls(record, player));
  return { key: keys.seat, player, seat: seatOf(record, player), host };
}

export function holdsHostToken(record: TableRecord, keys: Keys): boolean {
  return keys.host !== null && keys.host === record.hostKey;
}

export function hasControls(record: TableRecord, player: Player): boolean {
  return player.host || (player.id === record.sharedWith && isSharingControls(record));
}

/** Where strangers may join, the first of them must not be given the table. */
export function isSharingControls({ sharesControls, codeHidden, approval }: TableRecord): boolean {
  return sharesControls && !codeHidden && !approval;
}

/** Whether this is a player or a host, and not a watcher. */
export function isMember({ player, host }: Role): boolean {
  return host || player !== undefined;
}

export function seatOf({ match }: TableRecord, player: Player | undefined): Seat | null {
  return match && player ? (seatsByPlayer(match.seats).get(player.id) ?? null) : null;
}

export function playerIn({ match, players }: TableRecord, seat: Seat): Player | undefined {
  return players[playersById(players).get(match?.seats[seat]?.player) ?? -1];
}

export function isConnected({ clients }: State, key: string): boolean {
  return clientsByKey(clients).has(key);
}

export function isPresent(state: State, player: Player): boolean {
  return player.bot !== null || isConnected(state, player.key);
}

export function turnOf({ record, live }: StoredState): number {
  return record.baseTurn + (live?.match.state.turn ?? 0);
}

export function unfinishedMatch({ live }: StoredState): LiveMatch | null {
  return live?.winners === null ? live : null;
}

/** The match, while its clock runs. */
export function runningMatch(state: State): LiveMatch | null {
  return 'origin' in state.pacing.clock ? unfinishedMatch(state) : null;
}

/** The match is over, but its replay and its result have yet to be stored. */
export function isUncounted(state: StoredState): boolean {
  return state.record.match?.counted === false && !unfinishedMatch(state);
}

/** Match time stands still in a pause. */
export function matchTime({ pacing: { clock } }: State, now: number): number {
  return 'origin' in clock ? now - clock.origin : clock.pausedAt;
}

/** A watcher who takes a name in mid-match goes on predicting under their key until it ends. */
export function predictorOf(
  { live }: StoredState,
  key: string,
  player: Player | undefined,
): Predictor {
  return player && !live?.predictions.forecasts.has(key) ? player.id : key;
}
