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
import { eventsFor } from '@standoff/rules';
import type { Limits } from '../../limits.ts';
import type { Change } from '../change.ts';
import type { Connection } from '../connection.ts';
import { newEpitaphs } from '../party/last-words.ts';
import { indexBy, isMember, predictorOf, type Role, roleOf, type State, turnOf } from '../state.ts';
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

/** What a connection was last told. Each is sent again only when it changes. */
interface Told {
  identity?: Identity;
  secrets?: object | null;
  forecast: Forecast;
  heads: readonly number[];
  story?: StoryView | null;
}

/** Sends each connection what it may see of a change: its own messages, the public state, then events. */
export class Publisher {
  readonly #stage: Stage;
  readonly #limits: Limits;
  readonly #told = new WeakMap<Connection, Told>();
  readonly #toldOfParty = new WeakMap<Connection, PartyMessages>();
  readonly #heatFeed = new HeatFeed();
  #story: StoryView | null = null;

  constructor(stage: Stage, limits: Limits) {
    this.#stage = stage;
    this.#limits = limits;
  }

  publish(before: State, { state, events = [], news = {}, hangUp = [], sameLobby }: Change): void {
    for (const connection of hangUp) connection.close();
    const turn = turnOf(state);
    const hasNewDeeds = state.live?.deeds.length !== before.live?.deeds.length;
    const story = storyOf(state);
    if (!isSameData(story, this.#story)) this.#story = story;

    const heats = state.live?.heats;
    const listeners = state.clients.map(({ connection, following }) => {
      const role = roleOf(state.record, connection.keys);
      const onlooker = { isBigScreen: role.key === null, seat: role.seat, following };
      return { connection, role, shown: heats ? heatsShownTo(heats, onlooker) : [] };
    });
    if (hasNewDeeds || turn !== turnOf(before)) {
      const concerned = listeners.filter(
        ({ shown: [heat = -1] }) => !heats || heats.all[heat] !== before.live?.heats?.all[heat],
      );
      levelArrivals(concerned, this.#limits);
    }

    const partyMessages = sameLobby ? null : partyMessagesOf(state);
    for (const { connection, role, shown } of listeners) {
      connection.yields = listeners.length > CROWD_FROM && !isMember(role);
      this.#sendPrivate(state, connection, role, sameLobby);
      const heatsMessage = heats && this.#heatFeed.next(connection, heats, shown, turn);
      if (heatsMessage) connection.send('heats', heatsMessage);
      if (partyMessages) this.#sendParty(connection, partyMessages(role));
    }

    const lobby = sameLobby ? null : lobbyView(state);
    this.#stage.show({ lobby, turn, match: matchView(state) });

    const hasLastWords = hasNewDeeds && state.record.match?.seats.some((seat) => seat.lastWords);
    const epitaphs = hasLastWords ? newEpitaphs(before, state) : [];
    for (const {
      connection,
      role,
      shown: [heat],
    } of listeners) {
      const all = {
        events: eventsFor(events, role.seat),
        talk: news.talk ? [news.talk] : [],
        epitaphs,
      };
      sendPlay(connection, heat === undefined ? all : playInHeat(state, heat, all));
      if (news.reactions) connection.send('reactions', news.reactions);
      if (news.seatMoved) connection.send('seatMoved', news.seatMoved);
      if (news.cork) connection.send('cork', news.cork);
    }
  }

  #sendParty(connection: Connection, messages: PartyMessages): void {
    const told = this.#toldOfParty.get(connection) ?? NO_PARTY_MESSAGES;
    for (const type of Object.keys(messages) as (keyof PartyMessages)[]) {
      if (!isSameData(messages[type], told[type])) connection.send(type, messages[type]);
    }
    this.#toldOfParty.set(connection, messages);
  }

  #sendPrivate(state: State, connection: Connection, role: Role, sameLobby = false): void {
    const told = this.#told.get(connection) ?? { forecast: NO_FORECAST, heads: DEFAULT_HEADS };
    const identity = sameLobby && told.identity ? told.identity : identityOf(state, role);
    const secrets = secretsOf(state, role);
    const forecast = forecastOf(state, role);
    if (!isSameData(identity, told.identity)) connection.send('identity', identity);
    if (!isSameData(secrets, told.secrets)) {
      connection.send('secrets', { turn: turnOf(state), view: secrets });
    }
    if (!isSameData(forecast, told.forecast)) connection.send('forecast', forecast);
    const { heads } = state.record;
    if (!isSameData(heads, told.heads)) connection.send('heads', heads);
    if (this.#story && this.#story !== told.story) connection.send('story', this.#story);
    this.#told.set(connection, { identity, secrets, forecast, heads, story: this.#story });
  }
}

export function sendPlay(connection: Connection, { events, talk, epitaphs }: Play): void {
  if (events.length > 0) connection.send('events', events);
  for (const said of talk) connection.send('talk', said);
  if (epitaphs.length > 0) connection.send('epitaphs', epitaphs);
}

/** Built field by field, because the record holds keys and the match's seed. */
export function matchView({ record, live, pacing }: State): MatchView | null {
  if (!record.match || !live) return null;
  const { countdown, winners } = live;
  const view = live.heats?.summary ?? live.view;
  const seats = record.match.seats.map(({ player, name, look }) => ({ player, name, look }));
  const named = live.predictions.seers.flatMap((by) =>
    typeof by === 'number' ? by : (record.players.find(({ key }) => key === by)?.id ?? []),
  );
  const seers = { players: named, others: live.predictions.seers.length - named.length };
  return { seats, view, clock: pacing.clock, countdown, winners, seers };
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
