import { Client, type Room } from '@colyseus/sdk';
import type {
  AudienceCommand,
  Command,
  Credentials,
  Forecast,
  Identity,
  Reply,
  Said,
  Secrets,
  ServerMessages,
  StoryView,
  ViewerCommand,
} from '@standoff/protocol';
import { COMMAND, closeCodes } from '@standoff/protocol/messages';
import { NO_PARTY_MESSAGES } from '@standoff/protocol/party';
import { readTable, TableState } from '@standoff/protocol/state';
import type { Typed } from '@standoff/rules';
import { baseUrl } from '../routes.ts';
import { reloadIfOutdated, reserveSeat } from './api.ts';
import { Channel } from './channel.ts';
import { Contributor } from './contributions.ts';
import { CrowdFeed } from './crowd-feed.ts';
import { type DeviceView, Inbox } from './inbox.ts';
import { isRefusal, type JoinFailure, retryDelay } from './retry.ts';
import { ServerClock } from './server-clock.ts';

export type AnyCommand = Command | AudienceCommand | ViewerCommand;

export interface Snapshot {
  /** While `connecting`, the last view stays up. It does not try again once the table is `gone`, or this viewer is `removed`. */
  readonly status: 'connecting' | 'open' | 'gone' | 'removed';
  /** Why the last try to join failed, while `connecting`. */
  readonly failure: JoinFailure | null;
  readonly view: DeviceView | null;
  readonly isPoor: boolean;
}

const REPLY_MS = 5_000;
/** A socket that slept with its phone often looks open, so on waking it gets little patience. */
const WAKE_REPLY_MS = 600;
const JOIN_MS = 8_000;

/**
 * One device's line to a table. It comes back by joining afresh with its tokens, because
 * Colyseus's own reconnection does not outlive the server process.
 */
export class TableConnection {
  readonly clock = new ServerClock();
  readonly crowd = new CrowdFeed();
  readonly talk = new Channel<Said>();
  readonly reactions = new Channel<ServerMessages['reactions']>();
  readonly seatMoves = new Channel<ServerMessages['seatMoved']>();
  readonly corks = new Channel<ServerMessages['cork']>();
  readonly epitaphs = new Channel<ServerMessages['epitaphs']>();
  readonly #code: string;
  readonly #credentials: Credentials;
  readonly #changes = new Channel<void>();
  readonly #events = new Channel<readonly Typed[]>();
  #snapshot: Snapshot = { status: 'connecting', failure: null, view: null, isPoor: false };
  #room: Room | null = null;
  /** Rises as an attempt is given up, so that whatever it still delivers is ignored. */
  #attempt = 0;
  /** Of one kind, in a row. */
  #failures = 0;
  #timer: number | undefined;

  constructor(code: string, credentials: Credentials) {
    this.#code = code;
    this.#credentials = credentials;
  }

  readonly snapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = this.#changes.listen;

  readonly onEvents = this.#events.listen;

  /** Connects, and stays connected until the function it returns is called. */
  open(): () => void {
    const wake = (): void => {
      const { status, failure } = this.#snapshot;
      const hasGivenUp = status === 'gone' || status === 'removed';
      if (document.hidden || hasGivenUp || isRefusal(failure)) return;
      if (this.#room) void this.#ping(WAKE_REPLY_MS);
      else void this.#join();
    };
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
    void this.#join();
    return () => {
      document.removeEventListener('visibilitychange', wake);
      window.removeEventListener('online', wake);
      this.#hangUp();
    };
  }

  /** A command is never sent twice: after a silence, the next view shows whether it counted. */
  async send(command: AnyCommand): Promise<Reply> {
    const attempt = this.#attempt;
    const sentAt = performance.now();
    const reply = await this.#request(command, REPLY_MS);
    const answerMs = performance.now() - sentAt;
    if (attempt === this.#attempt && this.clock.noteAnswer(answerMs)) this.#pingLater();
    return reply;
  }

  async #request(command: AnyCommand, timeout: number): Promise<Reply> {
    const room = this.#room;
    try {
      if (room) return await room.request<AnyCommand, Reply>(COMMAND, command, { timeout });
    } catch {
      if (room === this.#room) this.#retry('offline');
    }
    return { ok: false, reason: 'offline' };
  }

  async #join(): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#later(JOIN_MS, () => this.#retry('offline'));
    const answer = await reserveSeat(this.#code, this.#credentials);
    if (attempt !== this.#attempt) return;
    if ('error' in answer) {
      if (answer.error === 'notFound') return this.#giveUp('gone');
      if (answer.error === 'removed') return this.#giveUp('removed');
      // The server may not understand a page that is older than it is.
      if (answer.error === 'badRequest') void reloadIfOutdated();
      return this.#retry(answer.error, answer.retryAfterMs);
    }
    try {
      const client = new Client(baseUrl().href);
      const room = await client.consumeSeatReservation(answer.body, TableState);
      room.reconnection.enabled = false;
      if (attempt === this.#attempt) this.#listen(room);
      else room.connection.close();
    } catch {
      if (attempt !== this.#attempt) return;
      void reloadIfOutdated();
      this.#retry('noSocket');
    }
  }

  #listen(room: Room<unknown, TableState>): void {
    this.#room = room;
    const inbox = new Inbox();
    const contributor = new Contributor((command) => this.send(command));
    const show = (): void => {
      const view = inbox.view();
      if (!view || room !== this.#room) return;
      contributor.see(view);
      this.#publish({ status: 'open', failure: null, view });
    };
    const relay = <Message>(type: keyof ServerMessages, channel: Channel<Message>): void => {
      room.onMessage(type, (message: Message) => {
        if (room === this.#room) channel.tell(message);
      });
    };
    room.onStateChange((state) => {
      inbox.table = readTable(state);
      show();
    });
    room.onMessage('identity', (identity: Identity) => {
      inbox.identity = identity;
      show();
    });
    room.onMessage('viewer', (viewer: ServerMessages['viewer']) => {
      inbox.viewer = viewer;
      show();
    });
    this.crowd.follow(room);
    room.onMessage('secrets', (secrets: Secrets) => {
      inbox.addSecrets(secrets);
      show();
    });
    room.onMessage('heats', (heats: ServerMessages['heats']) => {
      inbox.addHeats(heats);
      show();
    });
    room.onMessage('forecast', (forecast: Forecast) => {
      inbox.forecast = forecast;
      show();
    });
    room.onMessage('heads', (heads: ServerMessages['heads']) => {
      inbox.heads = heads;
      show();
    });
    for (const type of Object.keys(NO_PARTY_MESSAGES)) {
      room.onMessage(type, (message: unknown) => {
        inbox.partyMessages = { ...inbox.partyMessages, [type]: message };
        show();
      });
    }
    // The patch that it belongs to follows, and shows it.
    room.onMessage('story', (story: StoryView) => inbox.addStory(story));
    room.onMessage('time', ({ now }: ServerMessages['time']) => {
      if (room === this.#room && this.clock.isConfirmedBy(now)) this.#pingLater();
    });
    relay('events', this.#events);
    relay('talk', this.talk);
    relay('seatMoved', this.seatMoves);
    relay('reactions', this.reactions);
    relay('cork', this.corks);
    relay('epitaphs', this.epitaphs);
    room.onLeave((code) => {
      if (room !== this.#room) return;
      if (code === closeCodes.tableClosed) this.#giveUp('gone');
      else if (code === closeCodes.viewerRemoved) this.#giveUp('removed');
      else this.#retry('offline');
    });
    void this.#ping(REPLY_MS);
    void reloadIfOutdated();
  }

  async #ping(timeout: number): Promise<void> {
    const attempt = this.#attempt;
    const sentAt = performance.now();
    const reply = await this.#request({ type: 'ping' }, timeout);
    if (attempt !== this.#attempt) return;
    if (reply.ok && reply.now !== undefined) this.clock.learn(sentAt, reply.now, performance.now());
    const { isPoor } = this.clock;
    if (isPoor !== this.#snapshot.isPoor) this.#publish({ isPoor });
    this.#pingLater();
  }

  #pingLater(): void {
    this.#later(this.clock.askAfterMs, () => void this.#ping(REPLY_MS));
  }

  #retry(failure: JoinFailure, retryAfterMs?: number): void {
    this.#hangUp();
    this.#failures = failure === this.#snapshot.failure ? this.#failures + 1 : 1;
    this.#publish({ status: 'connecting', failure });
    this.#later(retryDelay(failure, this.#failures, retryAfterMs), () => void this.#join());
  }

  #giveUp(status: 'gone' | 'removed'): void {
    this.#hangUp();
    this.#publish({ status, failure: null, view: null });
  }

  #hangUp(): void {
    const room = this.#room;
    this.#attempt++;
    this.#room = null;
    clearTimeout(this.#timer);
    room?.connection.close();
  }

  #later(ms: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(task, ms);
  }

  #publish(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    this.#changes.tell();
  }
}
