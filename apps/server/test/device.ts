import './node-socket.ts';
import { randomBytes } from 'node:crypto';
import { Client, type Room } from '@colyseus/sdk';
import type {
  Command,
  Credentials,
  Forecast,
  Identity,
  Reply,
  Said,
  Secrets,
  StoryView,
  TableView,
} from '@standoff/protocol';
import { HeatsReader, type ShownHeat } from '@standoff/protocol/heats';
import { readTable, TableState } from '@standoff/protocol/state';

export function newSeatToken() {
  return randomBytes(18).toString('base64url');
}

/** A phone or a big screen, on a real socket, through the real SDK. */
export class Device {
  table!: TableView;
  identity!: Identity;
  secrets!: Secrets;
  events: object[] = [];
  forecast: Forecast | undefined;
  heads: number[] | undefined;
  story: StoryView | undefined;
  heats: ShownHeat[] = [];
  talk: Said[] = [];
  reactions: object | undefined;
  time: number | undefined;
  /** What came, in order: `state`, or the name of a message. */
  arrivals: string[] = [];
  closeCode: number | undefined;
  onChange = () => {};
  #waiting = new Set<() => void>();

  static async join(url: string, code: string, credentials: Credentials = {}, headers = {}) {
    const room = await new Client(url, { headers }).joinById(code, credentials, TableState);
    const device = new Device(room, credentials);
    await device.until(() => device.table && device.identity && device.secrets);
    return device;
  }

  constructor(
    readonly room: Room,
    readonly credentials: Credentials,
  ) {
    room.reconnection.enabled = false;
    room.onStateChange((state) => this.#got('state', { table: readTable(state) }));
    room.onMessage('identity', (identity) => this.#got('identity', { identity }));
    room.onMessage('secrets', (secrets) => this.#got('secrets', { secrets }));
    room.onMessage('events', (events) =>
      this.#got('events', { events: [...this.events, ...events] }),
    );
    room.onMessage('forecast', (forecast) => this.#got('forecast', { forecast }));
    room.onMessage('heads', (heads) => this.#got('heads', { heads }));
    room.onMessage('story', (story) => this.#got('story', { story }));
    const reader = new HeatsReader();
    room.onMessage('heats', (heats) => this.#got('heats', { heats: reader.read(heats) }));
    room.onMessage('talk', (said) => this.#got('talk', { talk: [...this.talk, said] }));
    room.onMessage('reactions', (reactions) => this.#got('reactions', { reactions }));
    for (const type of ['audience', 'viewer', 'crowd', 'crowdTotals', 'leaderboard']) {
      room.onMessage(type, (message) => this.#got(type, { [type]: message }));
    }
    room.onMessage('time', ({ now }) => this.#got('time', { time: now }));
    room.onMessage('*', (type, message) => Object.assign(this, { [type]: message }));
    room.onLeave((closeCode) => this.#got('close', { closeCode }));
  }

  /** The `ws` socket under the SDK: see test/node-socket.ts. */
  get socket() {
    return this.room.connection.transport.ws;
  }

  send(command: Command | unknown): Promise<Reply> {
    return this.room.request('command', command);
  }

  /** Sends a command that must be accepted. */
  async must(command: Command) {
    const reply = await this.send(command);
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.reason}`);
  }

  act(action: object) {
    return this.send({ type: 'act', turn: this.table.turn, action });
  }

  /** Resolves once all that the server has sent so far has arrived. */
  sync() {
    return this.must({ type: 'ping' });
  }

  until(condition: () => unknown) {
    return new Promise<void>((resolve, reject) => {
      const check = () => {
        if (condition()) resolve();
        else if (this.closeCode !== undefined) reject(new Error(`closed with ${this.closeCode}`));
        else return;
        this.#waiting.delete(check);
      };
      this.#waiting.add(check);
      check();
    });
  }

  closed() {
    return this.until(() => this.closeCode !== undefined);
  }

  /** As a phone that loses its signal: no goodbye. */
  cut() {
    this.socket.terminate();
    return this.closed();
  }

  #got(arrival: string, fields: Partial<Device>) {
    Object.assign(this, fields);
    this.arrivals.push(arrival);
    for (const check of this.#waiting) check();
    this.onChange();
  }
}
