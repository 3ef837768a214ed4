import {
  DEFAULT_HEADS,
  type Forecast,
  type Identity,
  isSameData,
  type MatchView,
  NO_FORECAST,
  NO_PARTY_MESSAGES,
  type PartyMessages,
  type StoryView,
  storyView,
  type TallyRow,
} from '@standoff/protocol';
import type { TableUpdate } from '@standoff/protocol/state-writer';
import { eventsFor, type Seat } from '@standoff/rules';
import type { Limits } from '../../limits.ts';
import type { Change } from '../change.ts';
import type { Connection } from '../connection.ts';
import { newEpitaphs } from '../party/last-words.ts';
import {
  indexBy,
  isMember,
  type Predictions,
  predictorOf,
  type Role,
  roleOf,
  type State,
  turnOf,
} from '../state.ts';
import { levelArrivals } from '../timing/fair-order.ts';
import { HeatFeed, heatsShownTo, type Play, playInHeat } from './heat-feed.ts';
import { identityOf } from './identity.ts';
import { lobbyView } from './lobby-view.ts';
import { partyMessagesOf } from './party-messages.ts';

/** With more connections than this, those who only watch are served after the rest. */
const CROWD_FROM = 32;

const tallyByPlayer = indexBy((row: TallyRow) => row.player);

/** Where the public state goes. */
export interface Stage {
  show(update: TableUpdate): void;
}

/** A connection, and what it was last told. Each message is sent again only when it changes. */
interface Listener {
  readonly connection: Connection;
  role: Role;
  /** The heats that it is kept up with. */
  shown: readonly number[];
  identity: Identity | undefined;
  secrets: object | null | undefined;
  forecast: Forecast;
  heads: readonly number[];
  story: StoryView | null;
  party: PartyMessages;
}

/** Sends each connection what it may see of a change: its own messages, the public state, then events. */
export class Publisher {
  readonly #stage: Stage;
  readonly #limits: Limits;
  readonly #heatFeed = new HeatFeed();
  #listeners: readonly Listener[] = [];
  #story: StoryView | null = null;
  #match: MatchView | null = null;

  constructor(stage: Stage, limits: Limits) {
    this.#stage = stage;
    this.#limits = limits;
  }

  publish(before: State, change: Change): void {
    const { state, hangUp = [], sameLobby } = change;
    for (const connection of hangUp) connection.close();
    // Most changes are moves, which leave everyone who they were.
    const isPlainMove = sameLobby === true && isSameCast(before, state);
    if (!isPlainMove) this.#listeners = listenersOf(state, this.#listeners);

    const isCrowded = this.#listeners.length > CROWD_FROM;
    const bystanders = isCrowded && sameLobby ? bystandersOf(before, state, this.#listeners) : [];
    for (const { connection } of bystanders) connection.canWait = true;
    try {
      this.#send(before, change, isPlainMove);
    } finally {
      for (const { connection } of bystanders) connection.canWait = false;
    }
  }

  #send(
    before: State,
    { state, events = [], news = {}, sameLobby }: Change,
    isPlainMove: boolean,
  ): void {
    const turn = turnOf(state);
    const heats = state.live?.heats;
    const hasNewDeeds = state.live?.deeds.length !== before.live?.deeds.length;
    const story = storyOf(state);
    if (!isSameData(story, this.#story)) this.#story = story;

    const listeners = this.#listeners;
    if (hasNewDeeds || turn !== turnOf(before)) {
      const concerned = listeners.filter(
        ({ shown: [heat = -1] }) => !heats || heats.all[heat] !== before.live?.heats?.all[heat],
      );
      levelArrivals(concerned, this.#limits);
    }

    const partyMessages = sameLobby ? null : partyMessagesOf(state);
    for (const listener of listeners) {
      const { connection, role, shown } = listener;
      if (!sameLobby) sendIdentity(state, listener);
      sendSecrets(state, listener);
      if (!isPlainMove) sendForecastAndHeads(state, listener);
      if (this.#story && this.#story !== listener.story) connection.send('story', this.#story);
      listener.story = this.#story;
      const heatsMessage = heats && this.#heatFeed.next(connection, heats, shown, turn);
      if (heatsMessage) connection.send('heats', heatsMessage);
      if (partyMessages) sendParty(listener, partyMessages(role));
    }

    const lobby = sameLobby ? null : lobbyView(state);
    this.#match = matchView(state, isPlainMove ? this.#match : null);
    this.#stage.show({ lobby, turn, match: this.#match });

    const hasLastWords = hasNewDeeds && state.record.match?.seats.some((seat) => seat.lastWords);
    const epitaphs = hasLastWords ? newEpitaphs(before, state) : [];
    const talk = news.talk ? [news.talk] : [];
    const playFor = playByListener(state, events, talk, epitaphs);
    for (const { connection, role, shown } of listeners) {
      sendPlay(connection, playFor(role.seat, shown[0]));
      if (news.reactions) connection.send('reactions', news.reactions);
      if (news.seatMoved) connection.send('seatMoved', news.seatMoved);
      if (news.cork) connection.send('cork', news.cork);
    }
  }
}

/** Whether the same people are here, with the same seats, predictions and heats to look at. */
function isSameCast(before: State, { record, clients, live }: State): boolean {
  return (
    record === before.record &&
    clients === before.clients &&
    live?.predictions === before.live?.predictions &&
    live?.heats?.summary === before.live?.heats?.summary &&
    live?.heats?.spotlight.heat === before.live?.heats?.spotlight.heat
  );
}

/**
 * Those for whom nothing has moved: they hear only of talk, or of a turn in another heat. Writing to
 * dozens of them at once would keep the next tap waiting.
 */
function bystandersOf(
  before: State,
  { live }: State,
  listeners: readonly Listener[],
): readonly Listener[] {
  if (live?.match === before.live?.match) return listeners;
  const [was, heats] = [before.live?.heats, live?.heats];
  if (!heats || heats.summary !== was?.summary) return [];
  return listeners.filter(({ shown }) => shown.every((heat) => heats.all[heat] === was.all[heat]));
}

function listenersOf({ record, clients, live }: State, known: readonly Listener[]): Listener[] {
  const byConnection = new Map(known.map((listener) => [listener.connection, listener]));
  return clients.map(({ connection, following }) => {
    const role = roleOf(record, connection.keys);
    const onlooker = { isBigScreen: role.key === null, seat: role.seat, following };
    const shown = live?.heats ? heatsShownTo(live.heats, onlooker) : [];
    connection.yields = clients.length > CROWD_FROM && !isMember(role);
    const listener = byConnection.get(connection) ?? {
      connection,
      role,
      shown,
      identity: undefined,
      secrets: undefined,
      forecast: NO_FORECAST,
      heads: DEFAULT_HEADS,
      story: null,
      party: NO_PARTY_MESSAGES,
    };
    listener.role = role;
    listener.shown = shown;
    return listener;
  });
}

function sendIdentity(state: State, listener: Listener): void {
  const identity = identityOf(state, listener.role);
  if (!isSameData(identity, listener.identity)) listener.connection.send('identity', identity);
  listener.identity = identity;
}

function sendSecrets(state: State, listener: Listener): void {
  const view = secretsOf(state, listener.role);
  if (!isSameData(view, listener.secrets)) {
    listener.connection.send('secrets', { turn: turnOf(state), view });
  }
  listener.secrets = view;
}

function sendForecastAndHeads(state: State, listener: Listener): void {
  const forecast = forecastOf(state, listener.role);
  const { heads } = state.record;
  if (!isSameData(forecast, listener.forecast)) listener.connection.send('forecast', forecast);
  if (!isSameData(heads, listener.heads)) listener.connection.send('heads', heads);
  listener.forecast = forecast;
  listener.heads = heads;
}

function sendParty(listener: Listener, messages: PartyMessages): void {
  for (const type of Object.keys(messages) as (keyof PartyMessages)[]) {
    if (!isSameData(messages[type], listener.party[type]))
      listener.connection.send(type, messages[type]);
  }
  listener.party = messages;
}

/** Those who have no events of their own share one list, so that it is encoded once. */
function playByListener(
  state: State,
  events: NonNullable<Change['events']>,
  talk: Play['talk'],
  epitaphs: Play['epitaphs'],
): (seat: Seat | null, heat: number | undefined) => Play {
  const open = { events: eventsFor(events, null), talk, epitaphs };
  const byHeat: Play[] = [];
  return (seat, heat) => {
    if (events.some(({ to }) => to === seat)) {
      const own = { events: eventsFor(events, seat), talk, epitaphs };
      return heat === undefined ? own : playInHeat(state, heat, own);
    }
    if (heat === undefined) return open;
    byHeat[heat] ??= playInHeat(state, heat, open);
    return byHeat[heat];
  };
}

export function sendPlay(connection: Connection, { events, talk, epitaphs }: Play): void {
  if (events.length > 0) connection.send('events', events);
  for (const said of talk) connection.send('talk', said);
  if (epitaphs.length > 0) connection.send('epitaphs', epitaphs);
}

/** Built field by field, because the record holds keys and the match's seed. `known` has the same seats and seers. */
export function matchView(
  { record, live, pacing }: State,
  known: MatchView | null = null,
): MatchView | null {
  if (!record.match || !live) return null;
  const { countdown, winners } = live;
  const view = live.heats?.summary ?? live.view;
  const seats =
    known?.seats ?? record.match.seats.map(({ player, name, look }) => ({ player, name, look }));
  const seers = known?.seers ?? seersOf(record, live.predictions);
  return { seats, view, clock: pacing.clock, countdown, winners, seers };
}

function seersOf({ players }: State['record'], { seers }: Predictions): MatchView['seers'] {
  const named = seers.flatMap((by) =>
    typeof by === 'number' ? by : (players.find(({ key }) => key === by)?.id ?? []),
  );
  return { players: named, others: seers.length - named.length };
}

/** Each heat has its own instead. */
export function storyOf(state: State): StoryView | null {
  const { live } = state;
  return live && !live.heats ? storyView(live.match, live.story, turnOf(state)) : null;
}

function secretsOf({ live }: State, { seat }: Role): object | null {
  return seat === null || live?.winners ? null : (live?.secrets[seat] ?? null);
}

function forecastOf(state: State, { key, player }: Role): Forecast {
  if (key === null) return NO_FORECAST;
  const { evening, match } = state.record;
  const by = predictorOf(state, key, player);
  const { picks, last, points } = state.live?.predictions.forecasts.get(by) ?? NO_FORECAST;
  const row = player && evening.tally[tallyByPlayer(evening.tally).get(player.id) ?? -1];
  const earlier = row?.foresight ?? evening.crowd[key] ?? 0;
  return { picks, points: earlier + (match?.counted ? 0 : points), last };
}
