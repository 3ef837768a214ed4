import {
  command,
  type LobbyView,
  type MatchView,
  type Reply,
  type RoomSummary,
} from '@standoff/protocol';
import { compile } from 'zod';
import { Audience } from './audience.ts';
import { Alarm } from './clock.ts';
import { belongs, type Connection } from './connection.ts';
import { type Refused, refused, replyOf, type Standing, turnOf } from './decision.ts';
import { Ledger } from './ledger.ts';
import { Lifespan } from './lifespan.ts';
import { Memo } from './memo.ts';
import { deedsOf, isUnfinished } from './play.ts';
import { type Held, Referee } from './referee.ts';
import type { Services } from './services.ts';
import type { Keys } from './tokens.ts';
import { lobbyView, matchView, summaryOf } from './view.ts';

export interface TableListener {
  /** What everyone may know. It is called after every job, whether or not the view has changed. */
  show(lobby: LobbyView, turn: number, match: MatchView | null): void;
  expired(): void;
}

const compiledCommand = compile(command);

type Job<Outcome> = (now: number) => Outcome | Promise<Outcome>;

/**
 * One table. Commands, arrivals and deadlines all run as jobs, one at a time: apply what is
 * overdue, do the job, publish, set the alarm.
 */
export class Table {
  readonly #services: Services;
  readonly #ledger: Ledger;
  readonly #audience: Audience;
  readonly #referee: Referee;
  readonly #lifespan: Lifespan;
  readonly #alarm: Alarm;
  readonly #lobby = new Memo(() =>
    lobbyView(this.#ledger, this.#audience, this.#referee.hostWatch),
  );
  #listener: TableListener | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #shownTurn: number;

  constructor(standing: Standing, services: Services) {
    this.#services = services;
    this.#ledger = new Ledger(standing, services);
    this.#audience = new Audience(standing.record, services.limits);
    this.#referee = new Referee(this.#ledger, this.#audience, services);
    this.#lifespan = new Lifespan(services.clock.now());
    this.#alarm = new Alarm(services.clock, () => void this.#run());
    this.#shownTurn = turnOf(standing);
  }

  get summary(): RoomSummary {
    return summaryOf(this.#ledger);
  }

  async open(listener: TableListener): Promise<void> {
    this.#listener = listener;
    await this.#run();
  }

  /** Lets the job in hand finish, and takes no more. What is stored stays. */
  async close(): Promise<void> {
    this.#listener = null;
    await this.#queue;
    this.#referee.close();
    this.#alarm.cancel();
  }

  /** Whether these are the keys of a player or a host here. */
  knows(keys: Keys): boolean {
    return belongs(this.#ledger.record, keys);
  }

  hasRoomFor(keys: Keys): boolean {
    return this.#audience.hasRoomFor(keys);
  }

  connect(connection: Connection): Promise<Reply> {
    return this.#run(() => {
      if (!this.hasRoomFor(connection.keys)) return refused('tableFull');
      this.#audience.add(connection);
      return null;
    }).then(replyOf);
  }

  async disconnect(connection: Connection): Promise<void> {
    await this.#run(() => this.#audience.remove(connection));
  }

  /** Never rejects. By the time it answers, what the command changed is stored and published. */
  async submit(from: Connection, message: unknown): Promise<Reply> {
    const parsed = compiledCommand.safeParse(message);
    if (!parsed.success) {
      const field = parsed.error.issues[0]?.path[0];
      return replyOf(refused('badMessage', typeof field === 'string' ? field : undefined));
    }
    const order = parsed.data;
    if (order.type === 'ping') return { ok: true, now: this.#services.clock.now() };
    if (order.type === 'setAudible') return replyOf(await this.#setAudible(from, order.audible));

    let outcome = await this.#run<Refused | Held | null>(
      (now) => this.#referee.obey(from, order, now),
      from,
    );
    if (outcome && 'verdict' in outcome) {
      outcome = await outcome.verdict;
      // The job that settled the tap has yet to publish.
      await this.#queue;
    }
    if (!outcome) this.#lifespan.use(this.#services.clock.now());
    return replyOf(outcome);
  }

  #setAudible(screen: Connection, audible: boolean): Promise<Refused | null> {
    return this.#run(() => {
      this.#audience.setAudible(screen, audible);
      return null;
    });
  }

  /** With no job, it only catches up. */
  #run<Outcome = never>(job?: Job<Outcome>, asker?: Connection): Promise<Outcome | Refused> {
    // A job happens when it arrives, however long it then waits for the store.
    const done = this.#runAfter(this.#queue, this.#services.clock.now(), job, asker);
    this.#queue = done;
    return done;
  }

  async #runAfter<Outcome>(
    earlier: Promise<unknown>,
    now: number,
    job?: Job<Outcome>,
    asker?: Connection,
  ): Promise<Outcome | Refused> {
    await earlier;
    let outcome: Outcome | Refused = refused('serverFault');
    if (!this.#listener) return outcome;
    const referee = this.#referee;
    try {
      // In line, so that nothing is awaited when nothing is due, which is nearly always.
      for (let due = referee.beginDueWork(now); due; due = referee.beginDueWork(now)) await due;
      if (job) {
        outcome = await job(now);
        for (let due = referee.beginDueWork(now); due; due = referee.beginDueWork(now)) await due;
      }
      this.#publish(now);
      this.#audience.flushAllBut(asker);
    } catch (err) {
      this.#services.log.error({ err, table: this.#ledger.record.code }, 'fault at a table');
    }
    this.#schedule(now);
    return outcome;
  }

  #publish(now: number): void {
    const ledger = this.#ledger;
    const audience = this.#audience;
    const { hostWatch, chatter, clock } = this.#referee;
    const events = ledger.takeEvents();
    const turn = turnOf(ledger);
    const { record, play } = ledger;
    if (turn !== this.#shownTurn || (play && deedsOf(play.match.game, events).length > 0)) {
      audience.levelArrivals();
    }
    this.#shownTurn = turn;

    audience.sendPrivate(ledger);
    const lobby = this.#lobby.given(
      record,
      audience.version,
      hostWatch.hostless,
      isUnfinished(play) && hostWatch.standsIn(record.tempo),
      play?.hasBegun,
    );
    this.#listener?.show(lobby, turn, matchView(ledger, clock));
    audience.sendEvents(events);
    for (const said of chatter.takeSaid()) audience.sendToAll('talk', said);
    const reactions = chatter.takeReactions(now);
    if (reactions) audience.sendToAll('reactions', reactions);
  }

  #schedule(now: number): void {
    this.#lifespan.update(this.#audience.size === 0, now);
    const endsAt = this.#lifespan.endsAt(this.#ledger.record, this.#services.limits);
    if (now < endsAt) {
      this.#alarm.ringBy(Math.min(this.#referee.wakeAt, endsAt));
    } else {
      this.#listener?.expired();
      void this.close();
    }
  }
}
