import { command, type Reply, type RoomSummary, type TableView } from '@standoff/protocol';
import { type Input, NEVER } from '@standoff/rules';
import { Audience, belongs, type Connection, senderOf } from './audience.ts';
import { Alarm } from './clock.ts';
import { decide, type Order } from './decide.ts';
import { type Refused, refused, type Situation, type Standing } from './decision.ts';
import { HostWatch } from './hosting.ts';
import { Ledger } from './ledger.ts';
import { isLearning } from './lesson.ts';
import { Pacing } from './pacing.ts';
import { isUnfinished } from './play.ts';
import { seatOf } from './record.ts';
import type { Services } from './services.ts';
import type { Keys } from './tokens.ts';
import { summaryOf, tableView } from './view.ts';

export interface TableListener {
  /** What everyone may know. It is called after every job, whether or not the view has changed. */
  show(view: TableView): void;
  expired(): void;
}

/**
 * One table. Commands, arrivals and deadlines all run as jobs, one at a time: apply what is
 * overdue, do the job, publish, set the alarm.
 */
export class Table {
  readonly #services: Services;
  readonly #ledger: Ledger;
  readonly #audience = new Audience();
  readonly #hostWatch = new HostWatch();
  readonly #alarm: Alarm;
  #pacing: Pacing;
  #listener: TableListener | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  /** When the job in hand began. It stands still, so no deadline slips in after a turn is checked. */
  #now: number;
  #lastCommandAt: number;
  #emptySince: number | null = null;

  /** A table that is made with a match under way has come through a restart. */
  constructor(standing: Standing, services: Services) {
    const now = services.clock.now();
    const matchTime = standing.play?.match.now ?? 0;
    this.#services = services;
    this.#ledger = new Ledger(standing, services);
    this.#alarm = new Alarm(services.clock, () => void this.#run(() => null));
    this.#pacing = isUnfinished(standing.play)
      ? Pacing.restarted(matchTime)
      : Pacing.running(matchTime, now);
    this.#now = now;
    this.#lastCommandAt = now;
  }

  get summary(): RoomSummary {
    return summaryOf(this.#ledger);
  }

  async open(listener: TableListener): Promise<void> {
    this.#listener = listener;
    await this.#run(() => null);
  }

  /** Lets the job in hand finish, and takes no more. What is stored stays. */
  async close(): Promise<void> {
    this.#listener = null;
    await this.#queue;
    this.#alarm.cancel();
  }

  /** Whether these are the keys of a player or a host here. */
  knows(keys: Keys): boolean {
    return belongs(this.#ledger.record, keys);
  }

  hasRoomFor(keys: Keys): boolean {
    return this.#audience.hasRoomFor(this.#ledger.record, keys, this.#services.limits);
  }

  connect(connection: Connection): Promise<Reply> {
    return this.#run(() => {
      if (!this.hasRoomFor(connection.keys)) return refused('tableFull');
      this.#audience.add(this.#ledger.record, connection, this.#services.limits);
      return null;
    });
  }

  async disconnect(connection: Connection): Promise<void> {
    await this.#run(() => {
      this.#audience.remove(connection);
      return null;
    });
  }

  /** Never rejects. By the time it answers, what the command changed is stored and published. */
  async submit(from: Connection, message: unknown): Promise<Reply> {
    const parsed = command.safeParse(message);
    if (!parsed.success) {
      const field = parsed.error.issues[0]?.path[0];
      return replyOf(refused('badMessage', typeof field === 'string' ? field : undefined));
    }
    const order = parsed.data;
    if (order.type === 'ping') return { ok: true, now: this.#services.clock.now() };
    if (order.type !== 'setAudible') return await this.#run(() => this.#obey(from, order));
    return await this.#run(() => {
      this.#audience.setAudible(from, order.audible);
      return null;
    });
  }

  #run(job: () => Refused | null | Promise<Refused | null>): Promise<Reply> {
    const reply = this.#queue.then(async (): Promise<Reply> => {
      if (!this.#listener) return replyOf(refused('serverFault'));
      this.#now = this.#services.clock.now();
      let refusal: Refused | null = refused('serverFault');
      try {
        await this.#catchUp();
        refusal = await job();
        await this.#catchUp();
        this.#publish();
      } catch (err) {
        this.#logFault(err);
      }
      this.#schedule();
      return replyOf(refusal);
    });
    this.#queue = reply;
    return reply;
  }

  async #obey(from: Connection, order: Order): Promise<Refused | null> {
    const decision = decide(this.#situation(from), order);
    if ('refused' in decision) return decision;
    const refusal = await ('input' in decision
      ? this.#feed(decision.input)
      : this.#ledger.rewrite(decision));
    if (refusal) return refusal;
    this.#lastCommandAt = this.#now;
    if ('play' in decision) this.#pacing = Pacing.running(0, this.#now);
    if (order.type === 'resume') this.#pacing.release();
    return null;
  }

  #situation(from: Connection): Situation {
    const { record, play } = this.#ledger;
    const logLength = isUnfinished(play) ? (play?.logLength ?? 0) : 0;
    return {
      record,
      play,
      sender: senderOf(record, from.keys),
      paused: this.#pacing.paused,
      hostless: this.#hostWatch.hostless,
      logIsFull: logLength >= this.#services.limits.logEntries,
      isConnected: (key) => this.#audience.isConnected(key),
      newSeed: this.#services.newSeed,
    };
  }

  #feed(input: Input): Promise<Refused | null> {
    return this.#ledger.append({ ...input, at: this.#pacing.matchTime(this.#now) });
  }

  /** Does all that has fallen due, whether by the clock or because someone came or went. */
  async #catchUp(): Promise<void> {
    const ledger = this.#ledger;
    if (this.#now >= ledger.retryAt) await ledger.rewrite({ record: ledger.record });
    this.#takeStock();
    for (let input = this.#dueInput(); input; input = this.#dueInput()) {
      try {
        const refusal = await this.#feed(input);
        if (refusal && !ledger.storageIsDown) throw new Error(`${input.type}: ${refusal.refused}`);
      } catch (err) {
        this.#logFault(err);
        this.#pacing.holdAfterFault();
      }
      this.#takeStock();
    }
  }

  #dueInput(): Input | null {
    const { record, play } = this.#ledger;
    if (!play || play.winners || this.#pacing.paused) return null;
    const now = this.#pacing.matchTime(this.#now);
    if (play.dueAt <= now) return { type: 'expire' };
    if (play.botEntry && play.botEntry.at <= now) return play.botEntry;
    const tempo = this.#hostWatch.tempoFor(record.tempo);
    const { pace, narrator } = play.match.tempo;
    return tempo.pace === pace && tempo.narrator === narrator ? null : { type: 'tempo', tempo };
  }

  #takeStock(): void {
    const now = this.#now;
    const { record, play, storageIsDown } = this.#ledger;
    this.#emptySince = this.#audience.size > 0 ? null : (this.#emptySince ?? now);
    const hostIsHere = this.#audience.hasHost(record);
    this.#hostWatch.update(record, hostIsHere, now);
    if (!record.match || !isUnfinished(play)) return;
    const seated = record.players.filter(
      (player) => player.bot === null && seatOf(record, player) !== null,
    );
    const here = seated.filter(({ key }) => this.#audience.isConnected(key));
    // With nobody in a seat but bots, the match plays out for whoever is watching.
    const nobodyIsHere = (seated.length > 0 ? here.length : this.#audience.size) === 0;
    const everyoneIsHere = here.length === seated.length;
    const { pausedByHost } = record.match;
    const someoneIsLearning = here.some((player) => isLearning(this.#ledger, player));
    this.#pacing.update(
      { storageIsDown, pausedByHost, everyoneIsHere, nobodyIsHere, hostIsHere, someoneIsLearning },
      now,
    );
  }

  #publish(): void {
    this.#audience.sendPrivate(this.#ledger);
    this.#listener?.show(
      tableView(this.#ledger, this.#audience, this.#hostWatch, this.#pacing.clock),
    );
    this.#audience.sendEvents(this.#ledger.record, this.#ledger.takeEvents());
  }

  #schedule(): void {
    const { limits } = this.#services;
    const { record, play, retryAt } = this.#ledger;
    const emptyFor = record.players.length > 0 ? limits.emptyTableMs : limits.unusedTableMs;
    const expiresAt = Math.min(
      this.#lastCommandAt + limits.idleTableMs,
      (this.#emptySince ?? NEVER) + emptyFor,
    );
    if (this.#now < expiresAt) {
      const dueAt = this.#pacing.wakeAt(
        Math.min(play?.dueAt ?? NEVER, play?.botEntry?.at ?? NEVER),
      );
      this.#alarm.ringBy(Math.min(dueAt, this.#hostWatch.nextChangeAt, retryAt, expiresAt));
    } else {
      this.#listener?.expired();
      void this.close();
    }
  }

  #logFault(err: unknown): void {
    this.#services.log.error({ err, table: this.#ledger.record.code }, 'fault at a table');
  }
}

function replyOf(refusal: Refused | null): Reply {
  if (!refusal) return { ok: true };
  const { refused: reason, ...detail } = refusal;
  return { ok: false, reason, ...detail };
}
