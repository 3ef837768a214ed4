import {
  type Command,
  type Identity,
  NO_FORECAST,
  type Said,
  type Secrets,
  type StoryView,
} from '@standoff/protocol';
import { HeatsReader, type ShownHeat } from '@standoff/protocol/heats';
import type { Connection } from '../src/table/connection.ts';
import { keysOf } from '../src/table/tokens.ts';
import type { TableRig } from './table-rig.ts';

/** A device at a table, with no socket between them. */
export class Guest implements Connection {
  readonly keys;
  identity!: Identity;
  secrets!: Secrets;
  events: object[] = [];
  forecast = NO_FORECAST;
  heads: number[] | undefined;
  story: StoryView | undefined;
  talk: Said[] = [];
  reactions: object[] = [];
  seatMoved: object[] = [];
  cork: object[] = [];
  epitaphs: object[] = [];
  heats: ShownHeat[] = [];
  readonly #heatsReader = new HeatsReader();
  roundTripMs = 0;
  yields = false;
  canWait = false;
  /** For how long each reveal was kept back. */
  holds: number[] = [];
  closed = false;
  closeCode: number | undefined;

  constructor(
    readonly rig: TableRig,
    readonly seatToken?: string,
    readonly hostToken?: string,
  ) {
    this.keys = keysOf({ seatToken, hostToken });
  }

  get id() {
    return this.identity.player as number;
  }

  send(type, message) {
    if (['events', 'epitaphs'].includes(type)) this[type].push(...message);
    else if (['talk', 'reactions', 'seatMoved', 'cork'].includes(type)) this[type].push(message);
    else if (type === 'heats') this.heats = this.#heatsReader.read(message);
    else this[type] = message;
  }

  hold(ms: number) {
    this.holds.push(ms);
  }

  close(code?: number) {
    this.closeCode = code;
    this.closed = true;
  }

  /** Gives `ok` or the reason for refusing. The current turn is filled in where one is needed. */
  async say(type: Command['type'], fields = {}) {
    const needsTurn = ['act', 'call', 'next', 'addTime', 'start', 'endMatch'].includes(type);
    const turn = needsTurn ? { turn: this.rig.view.turn } : {};
    const reply = await this.rig.table.submit(this, { type, ...turn, ...fields });
    return reply.ok ? 'ok' : reply.reason;
  }

  async must(type: Command['type'], fields = {}) {
    const result = await this.say(type, fields);
    if (result !== 'ok') throw new Error(`${type} was refused: ${result}`);
  }

  lock(move: string) {
    return this.say('act', { action: { type: 'lock', move } });
  }

  drop() {
    return this.rig.table.disconnect(this);
  }

  /** The same device, on a new connection. */
  rejoin() {
    return this.rig.join(this.seatToken, this.hostToken);
  }
}

/** A device that has joined by the watch code. */
export class Viewer extends Guest {
  isIn = false;

  override async say(type, fields = {}) {
    const reply = await this.rig.audience.submit(this, { type, ...fields });
    return reply.ok ? 'ok' : reply.reason;
  }

  override drop() {
    return this.rig.audience.disconnect(this);
  }

  override rejoin() {
    return this.rig.watch(this.seatToken);
  }
}
