import { type Entry, isRefusal, NEVER, type Notice, type Typed } from '@standoff/rules';
import { type Refused, type Rewrite, refused, type Standing } from './decision.ts';
import { isUnfinished, type Play, stepPlay } from './play.ts';
import { lineupOf, type TableRecord } from './record.ts';
import { restore } from './restore.ts';
import type { Services } from './services.ts';

export const STORAGE_RETRY_MS = 2_000;

/** Holds what is durable of a table. Nothing in it changes until the store has the change. */
export class Ledger implements Standing {
  readonly #services: Services;
  #standing: Standing;
  #events: Notice<Typed>[] = [];
  #retryAt = NEVER;

  constructor(standing: Standing, services: Services) {
    this.#standing = standing;
    this.#services = services;
  }

  get record(): TableRecord {
    return this.#standing.record;
  }

  get play(): Play | null {
    return this.#standing.play;
  }

  get storageIsDown(): boolean {
    return this.#retryAt !== NEVER;
  }

  get retryAt(): number {
    return this.#retryAt;
  }

  async rewrite({ record, play = this.play, events = [] }: Rewrite): Promise<Refused | null> {
    const goesOn = play === this.play && isUnfinished(play);
    const botsChange = goesOn && lineupOf(record).join() !== lineupOf(this.record).join();
    const next = botsChange ? await this.#recast(record) : { record, play };
    const write = this.#services.store.save(record, play?.logLength ?? 0);
    return await this.#commit(write, next, events);
  }

  /** A bot that takes over a seat learns from the log what that seat has seen. */
  async #recast(record: TableRecord): Promise<Standing> {
    const stored = await this.#services.store.load(record.code);
    return restore({ code: record.code, record: JSON.stringify(record), log: stored?.log ?? [] });
  }

  async append(entry: Entry): Promise<Refused | null> {
    const { record, play } = this;
    if (!play) return refused('noMatch');
    const step = stepPlay(play, entry);
    if (isRefusal(step)) return step;
    const write = this.#services.store.append(record.code, play.logLength, entry);
    return await this.#commit(write, { record, play: step.play }, step.events);
  }

  /** The events of all that has been stored since this was last called. */
  takeEvents(): readonly Notice<Typed>[] {
    return this.#events.splice(0);
  }

  async #commit(
    write: Promise<void>,
    next: Standing,
    events: readonly Notice<Typed>[],
  ): Promise<Refused | null> {
    const { clock, log } = this.#services;
    const table = this.record.code;
    try {
      await write;
    } catch (err) {
      if (!this.storageIsDown) log.error({ err, table }, 'cannot save a table: is the disk full?');
      this.#retryAt = clock.now() + STORAGE_RETRY_MS;
      return refused('storageFailed');
    }
    if (this.storageIsDown) log.info({ table }, 'saving works again');
    this.#retryAt = NEVER;
    this.#standing = next;
    this.#events.push(...events);
    return null;
  }
}
