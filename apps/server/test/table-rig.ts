import type { TableView } from '@standoff/protocol';
import { Audience } from '../src/audience/audience.ts';
import { defaultLimits, type Limits } from '../src/limits.ts';
import { checkSetup, newRecord } from '../src/table/match/setup.ts';
import { restore } from '../src/table/restore.ts';
import { Table } from '../src/table/table.ts';
import { keyOf } from '../src/table/tokens.ts';
import { FakeClock } from './fake-clock.ts';
import { Guest, Viewer } from './guest.ts';
import { OneTableStore } from './one-table-store.ts';
import { countingSeeds, recordedLog } from './scratch.ts';

const CODE = 'BCDF';
export const HOST_TOKEN = 'host';

export class TableRig {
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
