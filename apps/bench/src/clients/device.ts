import './node-socket.ts';
import { randomBytes } from 'node:crypto';
import { Client, type Room } from '@colyseus/sdk';
import {
  type AudienceCommand,
  COMMAND,
  type Command,
  type CreatedRoom,
  type Credentials,
  type Identity,
  type NewRoom,
  type Reply,
  type Secrets,
  type ServerMessages,
  type TableView,
} from '@standoff/protocol';
import { type HeatsMessage, HeatsReader, type ShownHeat } from '@standoff/protocol/heats';
import { readTable, TableState } from '@standoff/protocol/state';
import { ServerClock } from '../../../web/src/connection/server-clock.ts';

type Sent = Command | AudienceCommand;

/** A server may close a kept-alive connection just as a request sets out on it. */
export function withRetries<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  return request().catch(request).catch(request);
}

export async function createTable(
  url: string,
  game: string,
  options: NewRoom = {},
): Promise<CreatedRoom> {
  const body = JSON.stringify({ game, ...options });
  const response = await withRetries(() => fetch(`${url}/api/rooms`, { method: 'POST', body }));
  if (!response.ok) throw new Error(`cannot make a table: ${await response.text()}`);
  return (await response.json()) as CreatedRoom;
}

/**
 * A phone or a big screen. It sends all that the page does: it keeps the server's time, stamps its
 * taps with it, and adds its randomness to each deal.
 */
export class Device {
  readonly clock = new ServerClock();
  readonly credentials: Credentials;
  player: number | null = null;
  mine: object | null = null;
  watchCode: string | undefined;
  onChange = (): void => {};
  readonly #room: Room<unknown, TableState>;
  readonly #heatsReader = new HeatsReader();
  readonly #unreadHeats: HeatsMessage[] = [];
  #heats: ShownHeat[] = [];
  #table: TableView | null = null;
  #contributedTo = '';
  #nextPing: NodeJS.Timeout | undefined;
  #isClosed = false;

  static async join(url: string, code: string, credentials: Credentials = {}): Promise<Device> {
    const room = await withRetries(() => new Client(url).joinById(code, credentials, TableState));
    const device = new Device(room, credentials);
    await device.until(() => device.#room.state.code);
    void device.#keepTime();
    return device;
  }

  static async sit(url: string, code: string, name: string, hostToken?: string): Promise<Device> {
    const seatToken = randomBytes(18).toString('base64url');
    const device = await Device.join(url, code, { seatToken, hostToken });
    await device.must({ type: 'sit', name });
    return device;
  }

  private constructor(room: Room<unknown, TableState>, credentials: Credentials) {
    this.#room = room;
    this.credentials = credentials;
    room.reconnection.enabled = false;
    room.onStateChange(({ commitment }) => {
      this.#table = null;
      this.#contribute(commitment);
      this.onChange();
    });
    room.onMessage('identity', ({ player }: Identity) => {
      this.player = player;
    });
    room.onMessage('secrets', ({ view }: Secrets) => {
      this.mine = view;
    });
    room.onMessage('heats', (message: HeatsMessage) => this.#unreadHeats.push(message));
    room.onMessage('audience', (audience: ServerMessages['audience']) => {
      this.watchCode = audience?.watchCode;
    });
    room.onMessage('time', ({ now }: ServerMessages['time']) => {
      if (this.clock.isConfirmedBy(now)) this.#keepTimeLater();
    });
    room.onMessage('*', () => {});
    room.onLeave((code) => {
      if (!this.#isClosed) throw new Error(`the server closed a socket with ${code}`);
    });
  }

  /** Read on demand, since one process here stands in for thousands of phones. */
  get table(): TableView {
    this.#table ??= readTable(this.#room.state);
    return this.#table;
  }

  /** In a match in heats, those that it is kept up with. They too are read on demand. */
  get heats(): ShownHeat[] {
    for (const message of this.#unreadHeats.splice(0))
      this.#heats = this.#heatsReader.read(message);
    return this.#heats;
  }

  async send(command: Sent): Promise<Reply> {
    const sentAt = performance.now();
    const reply = await this.#request(command);
    if (!this.#isClosed && this.clock.noteAnswer(performance.now() - sentAt)) this.#keepTimeLater();
    return reply;
  }

  async #request(command: Sent): Promise<Reply> {
    try {
      return await this.#room.request<Sent, Reply>(COMMAND, command, { timeout: 60_000 });
    } catch (error) {
      if (this.#isClosed) return { ok: false, reason: 'offline' };
      throw error;
    }
  }

  async must(command: Sent): Promise<void> {
    const reply = await this.send(command);
    if (!reply.ok && !this.#isClosed) throw new Error(`${command.type}: ${reply.reason}`);
  }

  act(action: unknown, at = this.clock.now()): Promise<Reply> {
    return this.send({ type: 'act', turn: this.#room.state.turn, action, at });
  }

  /** Resolves with the time at which the state first met the condition. */
  until(condition: () => unknown): Promise<number> {
    return new Promise((resolve) => {
      if (condition()) return resolve(performance.now());
      const check = (): void => {
        if (!condition()) return;
        // The SDK's list of listeners must not change while it is being called.
        queueMicrotask(() => this.#room.onStateChange.remove(check));
        resolve(performance.now());
      };
      this.#room.onStateChange(check);
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#nextPing);
    this.#room.connection.close();
  }

  #contribute(commitment: string): void {
    if (this.player === null || commitment === this.#contributedTo) return;
    this.#contributedTo = commitment;
    void this.send({ type: 'contribute', commitment, randomness: randomBytes(16).toString('hex') });
  }

  async #keepTime(): Promise<void> {
    const sentAt = performance.now();
    const reply = await this.#request({ type: 'ping' });
    if (!reply.ok || reply.now === undefined || this.#isClosed) return;
    this.clock.learn(sentAt, reply.now, performance.now());
    this.#keepTimeLater();
  }

  #keepTimeLater(): void {
    clearTimeout(this.#nextPing);
    this.#nextPing = setTimeout(() => void this.#keepTime(), this.clock.askAfterMs);
  }
}
