import { command as commandShape, type Reply } from '@standoff/protocol';
import type { Logger } from 'pino';
import type { Limits } from '../limits.ts';
import type { Store } from '../store/store.ts';
import {
  type AudienceInput,
  type Change,
  type HeldTap,
  type Input,
  refuse,
  type Wait,
  type Write,
} from './change.ts';
import { decide, RETRY_MS } from './commands/decide.ts';
import type { Connection } from './connection.ts';
import { Publisher, type Stage } from './publish/publisher.ts';
import { openingState } from './restore.ts';
import type { State, StoredState } from './state.ts';
import { Alarm, type Clock } from './timing/clock.ts';
import { nextDue } from './timing/schedule.ts';

/** All that a table knows of the world. */
export interface Services {
  readonly clock: Clock;
  readonly store: Store;
  readonly log: Logger;
  readonly limits: Limits;
  /** It is public once it has an address that strangers may reach. */
  readonly site: { readonly isPublic: boolean };
  /** 256 bits, in hex. */
  newSeed(): string;
}

type Answer = (reply: Reply) => void;

/** One table. It does one job at a time, and every change goes through `#apply`. */
export class Table {
  /** Hears each change once it is published. It runs inside a tap, so it must be quick. */
  onChange: ((before: State, change: Change) => void) | undefined;
  readonly #services: Services;
  readonly #publisher: Publisher;
  readonly #alarm: Alarm;
  readonly #onExpired: () => void;
  readonly #heldTaps: HeldTap[] = [];
  #state: State;
  #queue: Promise<void> = Promise.resolve();
  /** When the next thing falls due, or null if that has to be worked out again. */
  #dueAt: number | null = null;
  #lastSleep: number;
  #isClosed = false;

  constructor(stored: StoredState, services: Services, stage: Stage, onExpired: () => void) {
    this.#services = services;
    this.#state = openingState(stored, services.clock.now());
    this.#publisher = new Publisher(stage, services.limits);
    this.#alarm = new Alarm(services.clock, () => void this.#enqueue(null));
    this.#onExpired = onExpired;
    this.#lastSleep = services.clock.lastSleep();
  }

  get state(): State {
    return this.#state;
  }

  open(): Promise<Reply> {
    return this.#enqueue({ type: 'timePassed' });
  }

  connect(connection: Connection): Promise<Reply> {
    return this.#enqueue({ type: 'connect', connection });
  }

  disconnect(connection: Connection): Promise<Reply> {
    return this.#enqueue({ type: 'disconnect', connection });
  }

  hearAudience(input: AudienceInput): Promise<Reply> {
    return this.#enqueue(input);
  }

  /** Never rejects. By the time it answers, what the command changed is stored and published. */
  async submit(from: Connection, message: unknown): Promise<Reply> {
    const { data: command, error } = commandShape.safeParse(message);
    if (error) return refuse('badMessage', error.issues[0]?.path[0]?.toString());
    if (command.type === 'ping') return { ok: true, now: this.#services.clock.now() };
    return await this.#enqueue({ type: 'command', from, command });
  }

  /** Lets the job in hand finish, and takes no more. What is stored stays. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue;
    this.#alarm.cancel();
    for (const { answer } of this.#heldTaps.splice(0)) answer(refuse('serverFault'));
  }

  /** The one path: decide, store, then publish. */
  async #apply(input: Input, now: number): Promise<Reply | Wait> {
    const { limits, newSeed, site } = this.#services;
    const context = { now, limits, newSeed, isPublic: site.isPublic, heldTaps: this.#heldTaps };
    this.#dueAt = null;
    const change = decide(this.#state, input, context);
    if (!('state' in change)) return change;
    if (!(await this.#store(change.writes ?? []))) {
      await this.#apply({ type: 'storeFailed' }, now);
      return refuse('storageFailed');
    }
    const before = this.#state;
    this.#state = change.state;
    this.#publisher.publish(before, change);
    this.onChange?.(before, change);
    if (change.botFault) this.#logError(change.botFault, 'fault in a bot');
    return { ok: true };
  }

  /** A job counts from when it arrives, however long it then waits for the store. */
  #enqueue(input: Input | null): Promise<Reply> {
    const now = this.#services.clock.now();
    return new Promise((answer) => {
      this.#queue = this.#queue.then(() => this.#runJob(input, now, answer));
    });
  }

  /** What is overdue comes first, then the input, then whatever that has made due. */
  async #runJob(input: Input | null, now: number, answer: Answer): Promise<void> {
    if (!this.#isClosed) await this.#catchUp(now);
    if (this.#isClosed) return answer(refuse('serverFault'));
    const reply = input && (await this.#tryInput(input, now, answer));
    this.#alarm.ringBy(await this.#catchUp(now));
    if (reply) answer(reply);
  }

  /** Gives null if the input is a tap that must wait. It is then answered when its time comes. */
  async #tryInput(input: Input, now: number, answer: Answer): Promise<Reply | null> {
    try {
      const outcome = await this.#apply(input, now);
      if ('ok' in outcome) return outcome;
      const place = this.#heldTaps.findLastIndex(({ at }) => at <= outcome.at) + 1;
      if (input.type === 'command') this.#heldTaps.splice(place, 0, { ...outcome, input, answer });
      return null;
    } catch (err) {
      this.#logError(err, 'fault at a table');
      return refuse('serverFault');
    }
  }

  /** Applies all that is due by `now`, in order. Gives the time at which the next thing will be. */
  async #catchUp(now: number): Promise<number> {
    const { clock, limits } = this.#services;
    try {
      if (this.#lastSleep !== clock.lastSleep()) {
        this.#lastSleep = clock.lastSleep();
        await this.#apply({ type: 'slept', at: this.#lastSleep }, now);
      }
      while (this.#dueAt === null || this.#dueAt <= now) {
        const { at, what } = nextDue(this.#state, this.#heldTaps, limits, now);
        this.#dueAt = at;
        if (at > now || this.#isClosed) break;
        if (what === 'expiry') this.#expire();
        else if (what === 'heldTap') await this.#releaseTap(now);
        else await this.#applyOwn(what, now);
      }
      return this.#dueAt;
    } catch (err) {
      this.#logError(err, 'fault at a table');
      await this.#tryInput({ type: 'fault' }, now, () => {});
      return now + RETRY_MS;
    }
  }

  /** The tap is judged again, since whatever came before it may have changed the table. */
  async #releaseTap(now: number): Promise<void> {
    const tap = this.#heldTaps.shift();
    const reply = tap && (await this.#tryInput({ ...tap.input, at: tap.at }, now, tap.answer));
    if (reply) tap.answer(reply);
  }

  /** The table's own inputs are never refused, unless the rules have a fault. */
  async #applyOwn(input: Input, now: number): Promise<void> {
    const outcome = await this.#apply(input, now);
    if ('reason' in outcome && outcome.reason !== 'storageFailed') {
      throw new Error(`${input.type} was refused: ${outcome.reason}`);
    }
  }

  #expire(): void {
    void this.close();
    this.#onExpired();
  }

  /** False if a write fails. An outage is logged as it begins and as it ends. */
  async #store(writes: readonly Write[]): Promise<boolean> {
    const { store, limits, log } = this.#services;
    const { record, retryAt } = this.#state;
    const wasFailing = Number.isFinite(retryAt);
    try {
      for (const write of writes) {
        if (write.type === 'line') await store.append(record.code, write.index, write.line);
        else if (write.type === 'record') await store.save(write.record, write.logLength);
        else await store.saveReplay(write.id, write.text, limits.replayMs);
      }
    } catch (err) {
      if (!wasFailing) this.#logError(err, 'cannot save a table');
      return false;
    }
    if (wasFailing && writes.length > 0) log.info({ table: record.code }, 'saving works again');
    return true;
  }

  #logError(err: unknown, message: string): void {
    this.#services.log.error({ err, table: this.#state.record.code }, message);
  }
}
