import { type Forecast, HEADS } from '@standoff/protocol';
import * as z from 'zod';
import type { Connection } from '../table/connection.ts';

const LEADERS = 10;

// This shape is part of the store's format. A new field needs a default.
const viewerRecord = z.object({
  id: z.int(),
  name: z.string().nullable(),
  /** The name was taken while the table needed no approval, or the host has approved it. */
  approved: z.boolean(),
  look: z.int(),
  head: z.int(),
  muted: z.boolean(),
  removed: z.boolean(),
  points: z.int(),
  /** The evening in which the points were won. In a later one they count for nothing. */
  evening: z.int(),
});
export type ViewerRecord = Readonly<z.output<typeof viewerRecord>>;

/** One device in the audience. */
export interface Viewer {
  readonly key: string;
  /** It is first stored when it changes, so a viewer who only watches costs no write. */
  record: ViewerRecord;
  /** The oldest first. */
  connections: readonly Connection[];
  reactions: number;
  /** The heat that it has asked to be shown. */
  following?: number;
  /** When it may react a whole burst again. */
  restedAt: number;
  /** Its last prediction to be settled, and the id of that match. */
  last: { readonly match: string; readonly result: Forecast['last'] } | null;
}

interface Standings {
  readonly leaders: readonly Viewer[];
  /** By points. */
  readonly ranks: ReadonlyMap<number, number>;
}

type SaveViewers = (records: ReadonlyMap<string, ViewerRecord | null>) => Promise<void>;

/** Everyone who is in an audience or has been, and how they stand. */
export class Roster {
  /** Those who are connected, in the order in which they came. */
  readonly present = new Set<Viewer>();
  readonly #byKey = new Map<string, Viewer>();
  readonly #save: SaveViewers;
  #evening = 0;
  #nextId = 1;
  #standings: Standings | null = null;

  constructor(save: SaveViewers) {
    this.#save = save;
  }

  get size(): number {
    return this.#byKey.size;
  }

  get evening(): number {
    return this.#evening;
  }

  set evening(evening: number) {
    this.#evening = evening;
    this.#standings = null;
  }

  /** Worked out again only after somebody's points have changed. */
  get standings(): Standings {
    if (this.#standings) return this.#standings;
    const scorers = this.all()
      .filter((viewer) => this.pointsOf(viewer) > 0 && !viewer.record.removed)
      .sort((a, b) => b.record.points - a.record.points || a.record.id - b.record.id);
    const ranks = new Map<number, number>();
    for (const [index, { record }] of scorers.entries()) {
      if (!ranks.has(record.points)) ranks.set(record.points, index + 1);
    }
    this.#standings = { leaders: scorers.slice(0, LEADERS), ranks };
    return this.#standings;
  }

  /** A row that cannot be read costs only its own viewer. */
  load(rows: ReadonlyMap<string, string>): void {
    for (const [key, json] of rows) {
      const record = readRecord(json);
      if (record) this.#add(key, record);
    }
    this.#standings = null;
  }

  all(): Viewer[] {
    return [...this.#byKey.values()];
  }

  find(key: string | null): Viewer | undefined {
    return key === null ? undefined : this.#byKey.get(key);
  }

  findOrAdd(key: string): Viewer {
    const id = this.#nextId;
    // The heads move on by one each time round, so neighbours differ in both coat and head.
    const face = { look: id % HEADS, head: (id + Math.floor(id / HEADS)) % HEADS };
    const blank = {
      name: null,
      approved: false,
      muted: false,
      removed: false,
      points: 0,
      evening: 0,
    };
    return this.find(key) ?? this.#add(key, { id, ...face, ...blank });
  }

  /** Gives a viewer these connections in place of those that it had. */
  setConnections(viewer: Viewer, connections: readonly Connection[]): void {
    viewer.connections = connections;
    if (connections.length > 0) this.present.add(viewer);
    else this.present.delete(viewer);
  }

  sendAway(viewer: Viewer, closeCode: number): void {
    const { connections } = viewer;
    this.setConnections(viewer, []);
    for (const connection of connections) connection.close(closeCode);
  }

  pointsOf({ record }: Viewer): number {
    return record.evening === this.#evening ? record.points : 0;
  }

  /** Nothing changes unless all of it is stored. */
  async update(changes: readonly (readonly [Viewer, Partial<ViewerRecord>])[]): Promise<void> {
    if (changes.length === 0) return;
    await this.#save(
      new Map(changes.map(([{ key, record }, fields]) => [key, { ...record, ...fields }])),
    );
    for (const [viewer, fields] of changes) {
      viewer.record = { ...viewer.record, ...fields };
      if ('points' in fields || 'removed' in fields) this.#standings = null;
    }
  }

  /** Forgets the absent viewers who have least to lose, and gives them. */
  async forget(count: number): Promise<Viewer[]> {
    const weightOf = (viewer: Viewer): number => {
      const { muted, removed, name } = viewer.record;
      return muted || removed
        ? Number.MAX_SAFE_INTEGER
        : 2 * this.pointsOf(viewer) + Number(name !== null);
    };
    const absent = this.all().filter((viewer) => !this.present.has(viewer));
    const gone = absent.sort((a, b) => weightOf(a) - weightOf(b)).slice(0, count);
    // Memory first, so that one who returns during the write starts afresh.
    for (const { key } of gone) this.#byKey.delete(key);
    this.#standings = null;
    await this.#save(new Map(gone.map(({ key }) => [key, null])));
    return gone;
  }

  #add(key: string, record: ViewerRecord): Viewer {
    const viewer = { key, record, connections: [], reactions: 0, restedAt: 0, last: null };
    this.#byKey.set(key, viewer);
    this.#nextId = Math.max(this.#nextId, record.id + 1);
    return viewer;
  }
}

function readRecord(json: string): ViewerRecord | undefined {
  try {
    return viewerRecord.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
