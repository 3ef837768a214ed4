import {
  type Command,
  type Identity,
  NO_FORECAST,
  type Said,
  type Secrets,
  type StoryView,
  type TableView,
} from '@standoff/protocol';
import { HeatsReader, type ShownHeat } from '@standoff/protocol/heats';
import type { Entry } from '@standoff/rules';
import { Audience } from '../src/audience/audience.ts';
import { defaultLimits, type Limits } from '../src/limits.ts';
import type { Store } from '../src/store/store.ts';
import type { Connection } from '../src/table/connection.ts';
import { checkSetup, newRecord } from '../src/table/match/setup.ts';
import type { TableRecord } from '../src/table/record.ts';
import { restore } from '../src/table/restore.ts';
import { Table } from '../src/table/table.ts';
import { keyOf, keysOf } from '../src/table/tokens.ts';
import { FakeClock } from './fake-clock.ts';
import { countingSeeds, recordedLog } from './scratch.ts';

const CODE = 'BCDF';
export const HOST_TOKEN = 'host';

/** Keeps one table, and can be made to fail or to keep its caller waiting. */
class OneTableStore implements Pick<Store, 'load' | 'save' | 'append' | 'saveReplay'> {
  record = '';
  log: string[] = [];
  replays = new Map<string, string>();
  viewers = new Map<string, string>();
  failing = false;
  gate: Promise<unknown> = Promise.resolve();

  async load(code: string) {
    return { code, record: this.record, log: this.log };
  }

  async save(record: TableRecord, logLength: number) {
    await this.#pass();
    this.record = JSON.stringify(record);
    this.log = this.log.slice(0, logLength);
  }

  async append(_code: string, index: number, entry: Entry) {
    await this.#pass();
    this.log[index] = JSON.stringify(entry);
  }

  async saveReplay(id: string, text: string) {
    await this.#pass();
    if (!this.replays.has(id)) this.replays.set(id, text);
  }

  async count() {
    return 1;
  }

  async setWatchCode() {
    await this.#pass();
    return true;
  }

  async saveViewers(_code: string, viewers: ReadonlyMap<string, object | null>) {
    await this.#pass();
    for (const [key, viewer] of viewers) {
      if (viewer) this.viewers.set(key, JSON.stringify(viewer));
      else this.viewers.delete(key);
    }
  }

  async loadViewers() {
    return this.viewers;
  }

  async #pass() {
    await this.gate;
    if (this.failing) throw new Error('database or disk is full');
  }
}

/** A device at a table, with no socket between them. */
class Guest implements Connection {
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
class Viewer extends Guest {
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

class TableRig {
  readonly clock = new FakeClock();
  readonly store = new OneTableStore();
  readonly logged = recordedLog();
  readonly newSeed = countingSeeds();
  table!: Table;
  view!: TableView;
  audience!: Audience;
  /** As the viewers see it. */
  viewersView!: TableView;
  expired = false;
  isPublic = false;

  constructor(readonly limits: Partial<Limits>) {}

  get match() {
    return this.view.match;
  }

  /** Why play stands still, or null. */
  get pause() {
    return this.match.clock.reason ?? null;
  }

  async open(stored) {
    const { clock, store, newSeed } = this;
    const limits = { ...defaultLimits, ...this.limits };
    const services = {
      clock,
      store,
      newSeed,
      limits,
      site: this,
      log: this.logged.log,
    };
    const show = ({ lobby, turn, match }) => {
      this.view = { ...this.view, ...lobby, turn, match };
    };
    this.table = new Table(stored, services, { show }, () =>
      Object.assign(this, { expired: true }),
    );
    await this.table.open();
    this.audience = new Audience(this.table, services, async () => ({
      show: ({ lobby, turn, match }) => {
        this.viewersView = { ...this.viewersView, ...lobby, turn, match };
      },
    }));
    if (stored.record.audience) await this.audience.restore();
  }

  /** As after a kill: only what was stored is left. */
  async restart() {
    await Promise.all([this.table.close(), this.audience.close()]);
    await this.open(restore({ code: CODE, record: this.store.record, log: this.store.log }));
  }

  async join(seatToken?: string, hostToken?: string) {
    const guest = new Guest(this, seatToken, hostToken);
    await this.table.connect(guest);
    return guest;
  }

  watch(seatToken: string) {
    const viewer = new Viewer(this, seatToken);
    viewer.isIn = this.audience.connect(viewer);
    return viewer;
  }

  async seat(name: string) {
    const guest = await this.join(`token of ${name}`);
    await guest.must('sit', { name });
    return guest;
  }
}

interface Plan {
  game?: string;
  settings?: object;
  seats?: number;
  tempo?: object;
  options?: object;
  limits?: Partial<Limits>;
}

const names = [
  'Ann',
  'Bob',
  'Cy',
  'Di',
  'Eve',
  'Flo',
  'Gus',
  'Hal',
  'Ida',
  'Jo',
  'Kit',
  'Lou',
  'Mo',
];

export async function lobby({
  game = 'duel',
  settings,
  seats = 2,
  tempo,
  options,
  limits = {},
}: Plan = {}) {
  const rig = new TableRig(limits);
  const record = newRecord(
    CODE,
    keyOf(HOST_TOKEN),
    { ...checkSetup(game, settings), ...options },
    rig.newSeed(),
  );
  await rig.store.save(record, 0);
  await rig.open({ record, live: null });
  const host = await rig.join(undefined, HOST_TOKEN);
  if (tempo) await host.must('setTempo', tempo);
  const players: Guest[] = [];
  for (let seat = 0; seat < seats; seat++)
    players.push(await rig.seat(names[seat] ?? `Guest ${seat}`));
  const [ann, bob] = players;
  return { rig, clock: rig.clock, host, players, ann, bob };
}

export async function playing(plan?: Plan) {
  const party = await lobby(plan);
  await party.host.must('start');
  return party;
}

/** A duel to one hit, which Ann has won. */
export async function finished() {
  const party = await playing({ settings: { target: 1 } });
  for (const move of ['charge', 'blast']) {
    await party.ann.lock(move);
    await party.bob.lock('charge');
    await party.clock.advance(4_000);
  }
  return party;
}
