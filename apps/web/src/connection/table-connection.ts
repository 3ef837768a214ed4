import { Client, type Room } from '@colyseus/sdk';
import type {
  Command,
  Credentials,
  Forecast,
  Identity,
  Reply,
  Said,
  Secrets,
  ServerMessages,
} from '@standoff/protocol';
import { COMMAND } from '@standoff/protocol/messages';
import { readTable, TableState } from '@standoff/protocol/state';
import type { Typed } from '@standoff/rules';
import { baseUrl } from '../routes.ts';
import { findRoom, reloadIfOutdated } from './api.ts';
import { Channel } from './channel.ts';
import { contribution } from './contributions.ts';
import { type DeviceView, Inbox } from './inbox.ts';
import { ServerClock } from './server-clock.ts';

export interface Snapshot {
  /** While `connecting`, the last view stays up. A table that is `gone` will not come back. */
  readonly status: 'connecting' | 'open' | 'full' | 'gone';
  readonly view: DeviceView | null;
  readonly isPoor: boolean;
}

const REPLY_MS = 5_000;
/** A socket that slept with its phone often looks open, so on waking it gets little patience. */
const WAKE_REPLY_MS = 600;
const JOIN_MS = 8_000;
const RETRY_MS = [0, 250, 500, 1_000];
const SLOWEST_RETRY_MS = 2_000;
const ROOM_FULL_STATUS = 429;

/**
 * One device's line to a table. It comes back by joining afresh with its tokens, because
 * Colyseus's own reconnection does not outlive the server process.
 */
export class TableConnection {
  readonly clock = new ServerClock();
  readonly talk = new Channel<Said>();
  readonly reactions = new Channel<ServerMessages['reactions']>();
  readonly #code: string;
  readonly #credentials: Credentials;
  readonly #changes = new Channel<void>();
  readonly #events = new Channel<readonly Typed[]>();
  #snapshot: Snapshot = { status: 'connecting', view: null, isPoor: false };
  #room: Room | null = null;
  /** Rises as an attempt is given up, so that whatever it still delivers is ignored. */
  #attempt = 0;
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
      if (document.hidden || this.#snapshot.status === 'gone') return;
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
  async send(command: Command): Promise<Reply> {
    const attempt = this.#attempt;
    const sentAt = performance.now();
    const reply = await this.#request(command, REPLY_MS);
    const answerMs = performance.now() - sentAt;
    if (attempt === this.#attempt && this.clock.noteAnswer(answerMs)) this.#pingLater();
    return reply;
  }

  async #request(command: Command, timeout: number): Promise<Reply> {
    const room = this.#room;
    try {
      if (room) return await room.request<Command, Reply>(COMMAND, command, { timeout });
    } catch {
      if (room === this.#room) this.#retry();
    }
    return { ok: false, reason: 'offline' };
  }

  async #join(): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#later(JOIN_MS, () => this.#retry());
    try {
      const client = new Client(baseUrl().href);
      const room = await client.joinById(this.#code, this.#credentials, TableState);
      room.reconnection.enabled = false;
      if (attempt === this.#attempt) this.#listen(room);
      else room.connection.close();
    } catch (error) {
      const answer = await findRoom(this.#code);
      if (attempt !== this.#attempt) return;
      if ('error' in answer && answer.error === 'notFound') {
        this.#hangUp();
        this.#publish({ status: 'gone', view: null });
      } else {
        // The join may have failed only because this page is older than the server.
        if ('body' in answer) void reloadIfOutdated();
        this.#retry('body' in answer && isRoomFull(error) ? 'full' : 'connecting');
      }
    }
  }

  #listen(room: Room<unknown, TableState>): void {
    this.#room = room;
    const inbox = new Inbox();
    let contributedTo: string | undefined;
    const show = (): void => {
      const view = inbox.view();
      if (!view || room !== this.#room) return;
      const { commitment } = view.table;
      const deal = `${view.identity.player} ${commitment}`;
      if (view.identity.player !== null && deal !== contributedTo) {
        contributedTo = deal;
        void this.send(contribution(commitment));
      }
      this.#publish({ status: 'open', view });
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
    room.onMessage('secrets', (secrets: Secrets) => {
      inbox.addSecrets(secrets);
      show();
    });
    room.onMessage('forecast', (forecast: Forecast) => {
      inbox.forecast = forecast;
      show();
    });
    room.onMessage('time', ({ now }: ServerMessages['time']) => {
      if (room === this.#room && this.clock.isConfirmedBy(now)) this.#pingLater();
    });
    relay('events', this.#events);
    relay('talk', this.talk);
    relay('reactions', this.reactions);
    room.onLeave(() => {
      if (room === this.#room) this.#retry();
    });
    void this.#ping(REPLY_MS);
    void reloadIfOutdated();
  }

  async #ping(timeout: number): Promise<void> {
    const attempt = this.#attempt;
    const sentAt = performance.now();
    const reply = await this.#request({ type: 'ping' }, timeout);
    if (attempt !== this.#attempt) return;
    this.#failures = 0;
    if (reply.ok && reply.now !== undefined) this.clock.learn(sentAt, reply.now, performance.now());
    const { isPoor } = this.clock;
    if (isPoor !== this.#snapshot.isPoor) this.#publish({ isPoor });
    this.#pingLater();
  }

  #pingLater(): void {
    this.#later(this.clock.askAfterMs, () => void this.#ping(REPLY_MS));
  }

  #retry(status: Snapshot['status'] = 'connecting'): void {
    this.#hangUp();
    this.#publish({ status });
    this.#later(RETRY_MS[this.#failures++] ?? SLOWEST_RETRY_MS, () => void this.#join());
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

function isRoomFull(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === ROOM_FULL_STATUS;
}
