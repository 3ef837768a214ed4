import { isRefusal, NEVER, type Notice, saveMatch, type Typed } from '@standoff/rules';
import { type Refused, type Rewrite, refused, type Standing } from './decision.ts';
import { withResult } from './evening.ts';
import { inOneShape } from './one-shape.ts';
import { isUnfinished, type Play, stepPlay } from './play.ts';
import { type LogLine, lineupOf, type MatchRecord, type TableRecord } from './record.ts';
import { restorePlay } from './restore.ts';
import type { Services } from './services.ts';

export const STORAGE_RETRY_MS = 2_000;

const NO_EVENTS: readonly Notice<Typed>[] = [];

/** Holds what is durable of a table. Nothing in it changes until the store has the change. */
export class Ledger implements Standing {
  readonly #services: Services;
  #record: TableRecord;
  #play: Play | null;
  #events = NO_EVENTS;
  #retryAt = NEVER;

  constructor(standing: Standing, services: Services) {
    this.#record = inOneShape(standing.record);
    this.#play = standing.play;
    this.#services = services;
  }

  get record(): TableRecord {
    return this.#record;
  }

  get play(): Play | null {
    return this.#play;
  }

  get storageIsDown(): boolean {
    return this.#retryAt !== NEVER;
  }

  get retryAt(): number {
    return this.#retryAt;
  }

  async rewrite({ record, play = this.play, events = [] }: Rewrite): Promise<Refused | null> {
    // A finished match must not make way before it is counted.
    if (play !== this.play && this.#isUncounted) return refused('storageFailed');
    const goesOn = play === this.play && isUnfinished(play);
    const botsChange = goesOn && lineupOf(record).join() !== lineupOf(this.record).join();
    const next = botsChange ? await this.#recast(record) : { record, play };
    const write = this.#services.store.save(record, play?.logLength ?? 0);
    return await this.#commit(write, next, events);
  }

  append(line: LogLine): Refused | Promise<Refused | null> {
    const { record, play } = this;
    if (!play) return refused('noMatch');
    const step = stepPlay(play, line);
    if (isRefusal(step)) return step;
    const write = this.#services.store.append(record.code, play.logLength, line);
    return this.#commit(write, { record, play: step.play }, step.events);
  }

  hasChores(now: number): boolean {
    return this.storageIsDown ? now >= this.#retryAt : this.#isUncounted;
  }

  /** Counts a match that has ended, or tries a store that has failed. Either may be done twice. */
  async doChores(now: number): Promise<void> {
    const { record, play } = this;
    if (!record.match || !play || !this.#isUncounted) {
      await this.rewrite({ record });
      return;
    }
    const counted = withResult(record, record.match, play);
    const write = this.#saveReplay(record.match, play, now).then(() =>
      this.#services.store.save(counted, play.logLength),
    );
    await this.#commit(write, { record: counted, play }, []);
  }

  get #isUncounted(): boolean {
    return this.record.match?.counted === false && !isUnfinished(this.play);
  }

  async #saveReplay(match: MatchRecord, play: Play, endedAt: number): Promise<void> {
    const { store, limits } = this.#services;
    const lineup = lineupOf(this.record);
    const saved = saveMatch({
      game: play.match.game,
      header: match.header,
      log: (await this.#readLog()).filter((line) => line.type !== 'predict'),
      seats: match.seats.map(({ name, look }, seat) => ({ name, look, bot: lineup[seat] ?? null })),
      proof: match.proof,
      endedAt,
      played: play.match,
    });
    await store.saveReplay(match.replay, JSON.stringify(saved), limits.replayMs);
  }

  /** A bot that takes over a seat learns from the log what that seat has seen. */
  async #recast(record: TableRecord): Promise<Standing> {
    return {
      record,
      play: record.match && restorePlay(record, record.match, await this.#readLog()),
    };
  }

  /** Every line was checked as it was played, or as the table was restored. */
  async #readLog(): Promise<LogLine[]> {
    const stored = await this.#services.store.load(this.record.code);
    return JSON.parse(`[${stored?.log.join() ?? ''}]`) as LogLine[];
  }

  /** The events of all that has been stored since this was last called. */
  takeEvents(): readonly Notice<Typed>[] {
    const events = this.#events;
    this.#events = NO_EVENTS;
    return events;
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
      if (!this.storageIsDown) log.error({ err, table }, 'cannot save a table');
      this.#retryAt = clock.now() + STORAGE_RETRY_MS;
      return refused('storageFailed');
    }
    if (this.storageIsDown) log.info({ table }, 'saving works again');
    this.#retryAt = NEVER;
    if (next.record !== this.#record) this.#record = inOneShape(next.record);
    this.#play = next.play;
    this.#events = this.#events.length === 0 ? events : [...this.#events, ...events];
    return null;
  }
}
