import { setImmediate } from 'node:timers/promises';
import {
  type CrowdMessages,
  isSameData,
  type LobbyView,
  type MatchView,
  NO_PARTY_MESSAGES,
  type PartyMessages,
  type ServerMessages,
} from '@standoff/protocol';
import { eventsFor } from '@standoff/rules';
import type { Change } from '../table/change.ts';
import type { Connection } from '../table/connection.ts';
import { newEpitaphs } from '../table/party/last-words.ts';
import { HeatFeed, heatsShownTo, type Play, playInHeat } from '../table/publish/heat-feed.ts';
import { lobbyView } from '../table/publish/lobby-view.ts';
import { partyMessagesOf } from '../table/publish/party-messages.ts';
import { matchView, type Stage, sendPlay, storyOf } from '../table/publish/publisher.ts';
import { type LiveHeats, type State, turnOf } from '../table/state.ts';
import type { Crowd } from './crowd.ts';
import { type Lasting, Mailer, reusing } from './mailer.ts';
import { ReactionBatch } from './reactions.ts';
import type { Viewer } from './roster.ts';
import { forecastOf, viewerIdentityOf } from './views.ts';

/** After this many viewers, the event loop is given back to the players. */
const VIEWERS_A_SLICE = 25;
/** A larger crowd's socket writes are spread over this span, which ends before the next update. */
const SPREAD_MS = { least: 30, most: 230 };

const NOBODY = { key: null, player: undefined, seat: null, host: false };
/** What a client waits for before it draws a table. A viewer's never change. */
const SEATLESS: Lasting = {
  identity: { player: null, host: false, notice: null },
  secrets: { turn: 0, view: null },
};

const NO_PLAY: Play = { events: [], talk: [], epitaphs: [] };

type News = (connection: Connection) => void;

/** Gathers a table's changes, and passes them on to its viewers in one update. */
export class ViewerPublisher {
  /** The table's and the crowd's together. */
  readonly reactions = new ReactionBatch();
  readonly #stage: Stage;
  readonly #crowd: Crowd;
  readonly #ownMailer = new Mailer();
  readonly #sharedMailer = new Mailer();
  readonly #heatFeed = new HeatFeed();
  /** In this update, the heats shown to those who have asked for each. */
  readonly #shownByFollowing = new Map<number | undefined, readonly number[]>();
  readonly #news: News[] = [];
  #play = NO_PLAY;
  #hasNewLobby = true;
  #party = NO_PARTY_MESSAGES;
  #shared: Lasting = SEATLESS;
  #shown: {
    lobby?: LobbyView;
    turn?: number;
    match?: MatchView | null;
    lastWords?: PartyMessages['lastWords'];
  } = {};
  #heats: LiveHeats | null = null;

  constructor(stage: Stage, crowd: Crowd) {
    this.#stage = stage;
    this.#crowd = crowd;
  }

  /** As the viewers last saw them. */
  get party(): PartyMessages {
    return this.#party;
  }

  /** It looks at no viewer, since a tap waits for it. */
  note(before: State, { state, events = [], news = {}, sameLobby }: Change): void {
    this.#hasNewLobby ||= !sameLobby;
    if (!state.record.audience?.isOpen) return;
    // Events belong to the match on show, so those of one that has gone are dropped.
    const isSameMatch = state.record.match?.replay === before.record.match?.replay;
    const hasNewDeeds = state.live?.deeds.length !== before.live?.deeds.length;
    const kept = this.#play;
    this.#play = {
      events: [...(isSameMatch ? kept.events : []), ...eventsFor(events, null)],
      talk: news.talk ? [...kept.talk, news.talk] : kept.talk,
      epitaphs: hasNewDeeds ? [...kept.epitaphs, ...newEpitaphs(before, state)] : kept.epitaphs,
    };
    this.reactions.add(news.reactions);
    for (const type of ['seatMoved', 'cork'] as const) this.#keep(type, news[type]);
  }

  /** Sends what has changed in the table's own order: lasting messages, the public state, then news. */
  async publish(state: State, watchCode: string, crowdMessages: CrowdMessages): Promise<void> {
    // The seat code is replaced here, before the state reaches the viewers' room.
    const lobby = this.#hasNewLobby
      ? { ...lobbyView(state), code: watchCode, codeHidden: false, stageAudible: false }
      : null;
    // A viewer can neither see nor hear the table's big screen.
    if (lobby) this.#party = { ...partyMessagesOf(state)(NOBODY), bigScreen: { isVisible: false } };
    this.#hasNewLobby = false;
    const update = { lobby, turn: turnOf(state), match: matchView(state) };
    const story = storyOf(state);
    // Each viewer is told the last words apart, with their own vote.
    const { lastWords, ...party } = this.#party;
    const shared = reusing<Lasting>(this.#shared, {
      ...SEATLESS,
      heads: state.record.heads,
      ...(story && { story }),
      ...party,
      ...crowdMessages,
    });
    this.#keep('reactions', this.reactions.take() ?? undefined);
    const news = this.#news.splice(0);
    const play = this.#play;
    const heats = state.live?.heats ?? null;
    const hasNews = [news, ...Object.values(play)].some((list) => list.length > 0);
    const shown = { ...update, lobby: lobby ?? this.#shown.lobby, lastWords };
    // A hold delays replies too, so one after a secret move would give the move away.
    const isQuiet =
      !hasNews &&
      isSameData(
        [shared, shown, viewsOf(heats)],
        [this.#shared, this.#shown, viewsOf(this.#heats)],
      );
    this.#play = NO_PLAY;
    this.#heats = heats;
    this.#shownByFollowing.clear();
    this.#shared = shared;
    this.#shown = shown;

    const viewers = [...this.#crowd.roster.present];
    const isSpread = !isQuiet && viewers.length > VIEWERS_A_SLICE;
    await inSlices(viewers, (viewer, index) => {
      const delay = SPREAD_MS.least + ((SPREAD_MS.most - SPREAD_MS.least) * index) / viewers.length;
      if (isSpread) for (const connection of viewer.connections) connection.hold(Math.round(delay));
      this.tell(state, viewer);
    });
    this.#stage.show(update);
    if (!hasNews) return;
    const byHeat = heats?.all.map((_, heat) => playInHeat(state, heat, play));
    await inSlices(viewers, (viewer) => {
      const [heat = -1] = this.#heatsShownTo(viewer);
      for (const connection of viewer.connections) {
        sendPlay(connection, byHeat?.[heat] ?? play);
        for (const send of news) send(connection);
      }
    });
  }

  /** Brings one viewer's lasting messages up to date. */
  tell(state: State, viewer: Viewer): void {
    const crowd = this.#crowd;
    const { lastWords } = this.#party;
    const vote = crowd.lastWords.choices.get(viewer);
    const own: Lasting = {
      viewer: viewerIdentityOf(state, crowd, viewer),
      forecast: forecastOf(state, crowd, viewer),
      lastWords: vote === undefined ? lastWords : { ...lastWords, vote },
    };
    const shown = this.#heatsShownTo(viewer);
    for (const connection of viewer.connections) {
      this.#ownMailer.tell(connection, own);
      this.#sharedMailer.tell(connection, this.#shared);
      const heats =
        this.#heats && this.#heatFeed.next(connection, this.#heats, shown, this.#shown.turn ?? 0);
      if (heats) connection.send('heats', heats);
    }
  }

  #heatsShownTo({ following }: Viewer): readonly number[] {
    if (!this.#heats) return [];
    const shown =
      this.#shownByFollowing.get(following) ??
      heatsShownTo(this.#heats, { isBigScreen: false, seat: null, following });
    this.#shownByFollowing.set(following, shown);
    return shown;
  }

  #keep<Type extends keyof ServerMessages>(
    type: Type,
    message: ServerMessages[Type] | undefined,
  ): void {
    if (message) this.#news.push((connection) => connection.send(type, message));
  }
}

function viewsOf(heats: LiveHeats | null): object[] {
  return heats?.all.map(({ shown }) => shown) ?? [];
}

async function inSlices(
  viewers: readonly Viewer[],
  work: (viewer: Viewer, index: number) => void,
): Promise<void> {
  for (const [index, viewer] of viewers.entries()) {
    work(viewer, index);
    if ((index + 1) % VIEWERS_A_SLICE === 0) await setImmediate();
  }
}
