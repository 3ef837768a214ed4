import type { MatchClock, Said } from '@standoff/protocol';
import { type Input, NEVER, type Seat } from '@standoff/rules';
import type { Audience } from './audience.ts';
import { Chatter } from './chatter.ts';
import { conditionsOf } from './conditions.ts';
import { type Connection, senderOf } from './connection.ts';
import { decide, type Order } from './decide.ts';
import { type Decision, hasRoomForAsides, type Refused, refused } from './decision.ts';
import { ageOf, allowanceOf } from './fair-timing.ts';
import { HostWatch } from './hosting.ts';
import type { Ledger } from './ledger.ts';
import { Memo } from './memo.ts';
import { Pacing } from './pacing.ts';
import { isUnfinished, type Play } from './play.ts';
import type { Services } from './services.ts';
import { type BotRemark, botRemarkOf } from './talk.ts';
import { type Tap, Timeline } from './timeline.ts';

/** A tap that must wait for slower connections. */
export interface Held {
  readonly verdict: Promise<Refused | null>;
}

/** Decides what happens at a table, and in what order. Its caller runs one call at a time. */
export class Referee {
  readonly hostWatch = new HostWatch();
  readonly chatter = new Chatter();
  readonly #ledger: Ledger;
  readonly #audience: Audience;
  readonly #services: Services;
  readonly #timeline: Timeline;
  readonly #conditions = new Memo(() => conditionsOf(this.#ledger, this.#audience));
  #pacing: Pacing;

  /** A table that is made with a match under way has come through a restart. */
  constructor(ledger: Ledger, audience: Audience, services: Services) {
    const matchTime = ledger.play?.match.now ?? 0;
    this.#ledger = ledger;
    this.#audience = audience;
    this.#services = services;
    this.#timeline = new Timeline(audience);
    this.#pacing = isUnfinished(ledger.play)
      ? Pacing.restarted(matchTime)
      : Pacing.running(matchTime, services.clock.now());
  }

  get clock(): MatchClock {
    return this.#pacing.clock;
  }

  /** When, on the server's clock, something will next be due. */
  get wakeAt(): number {
    const play = this.#running;
    const dueAt = play
      ? Math.min(this.#timeline.next(play).safeAt, this.#botRemark(play)?.at ?? NEVER)
      : NEVER;
    return Math.min(
      this.#pacing.wakeAt(dueAt),
      this.hostWatch.nextChangeAt,
      this.chatter.dueAt,
      this.#ledger.retryAt,
    );
  }

  obey(from: Connection, order: Order, now: number): Refused | Promise<Refused | null> | Held {
    const decision = this.#decide(from, order);
    const play = this.#running;
    const matchTime = this.#pacing.matchTime(now);
    if (!play || !('input' in decision)) return this.#carryOut(decision, from, order, now);

    const allowance = allowanceOf(from, this.#services.limits.lagAllowanceMs);
    const age = order.type === 'act' ? ageOf(order.at, now, allowance) : 0;
    const moment = this.#timeline.place(play, from, decision.input, matchTime - age);
    if (this.#timeline.isClear(play, moment, matchTime))
      return this.#feed(decision.input, moment.at);
    return {
      verdict: new Promise((answer) => this.#timeline.hold({ from, order, answer, ...moment })),
    };
  }

  /** Begins the next thing that is due, by the clock or because someone came or went, if any is. */
  beginDueWork(now: number): Promise<unknown> | null {
    this.#takeStock(now);
    if (this.#ledger.hasChores(now)) return this.#ledger.doChores(now);
    const play = this.#running;
    if (!play) {
      const stranded = this.#timeline.release();
      return stranded ? this.#settle(stranded) : null;
    }
    const matchTime = this.#pacing.matchTime(now);
    const next = this.#timeline.next(play);
    const remark = this.#botRemark(play);
    if (remark && remark.at <= matchTime && next.safeAt > remark.at) {
      return this.#speak(remark.said, remark.seat, remark.at);
    }
    if (next.safeAt <= matchTime) {
      if ('input' in next) return this.#feedOwn(next.input, next.at);
      this.#timeline.release();
      return this.#settle(next);
    }
    const tempo = this.hostWatch.tempoFor(this.#ledger.record.tempo);
    const { pace, narrator } = play.match.tempo;
    const isInForce = tempo.pace === pace && tempo.narrator === narrator;
    return isInForce || next.at <= matchTime
      ? null
      : this.#feedOwn({ type: 'tempo', tempo }, matchTime);
  }

  /** Answers every tap that is still held. */
  close(): void {
    for (let tap = this.#timeline.release(); tap; tap = this.#timeline.release()) {
      tap.answer(refused('serverFault'));
    }
  }

  /** The match, while its clock runs. */
  get #running(): Play | null {
    const { play } = this.#ledger;
    return isUnfinished(play) && !this.#pacing.paused ? play : null;
  }

  #botRemark(play: Play): BotRemark | null {
    const hasRoom = hasRoomForAsides(play.logLength, this.#services.limits);
    return hasRoom ? botRemarkOf(this.#ledger.record, play) : null;
  }

  #decide(from: Connection, order: Order): Decision {
    const { record, play } = this.#ledger;
    const { limits, newSeed } = this.#services;
    const logLength = isUnfinished(play) ? (play?.logLength ?? 0) : 0;
    const situation = {
      record,
      play,
      sender: senderOf(record, from.keys),
      paused: this.#pacing.paused,
      hostless: this.hostWatch.hostless,
      logIsFull: logLength >= limits.logEntries,
      hasRoomForAsides: hasRoomForAsides(logLength, limits),
      isConnected: (key: string) => this.#audience.isConnected(key),
      newSeed,
    };
    return decide(situation, order);
  }

  async #carryOut(
    decision: Decision,
    from: Connection,
    order: Order,
    now: number,
  ): Promise<Refused | null> {
    const at = this.#pacing.matchTime(now);
    if ('refused' in decision) return decision;
    if ('input' in decision) return await this.#feed(decision.input, at);
    if ('prediction' in decision) return await this.#ledger.append(decision.prediction);
    if ('record' in decision) {
      const refusal = await this.#ledger.rewrite(decision);
      if (refusal) return refusal;
      if ('play' in decision) this.#pacing = Pacing.running(0, now);
      if (order.type === 'resume') this.#pacing.release();
      return null;
    }
    if (!this.chatter.allow(from.keys.seat, now)) return refused('tooFast');
    if ('reaction' in decision) {
      this.chatter.react(decision.reaction);
      return null;
    }
    return await this.#speak(decision.said, decision.seat, at);
  }

  async #speak(said: Said, seat: Seat | null, at: number): Promise<Refused | null> {
    const refusal =
      seat === null ? null : await this.#feed({ type: 'say', seat, words: said.words }, at);
    if (!refusal) this.chatter.say(said);
    return refusal;
  }

  /** A late tap may be older than a move that it did not race, but a log's times never go back. */
  #feed(input: Input, at: number): Refused | Promise<Refused | null> {
    return this.#ledger.append({ at: Math.max(at, this.#ledger.play?.match.now ?? 0), ...input });
  }

  /** A held tap is judged again, since whatever came before it may have changed the table. */
  async #settle({ from, order, at, answer }: Tap): Promise<void> {
    try {
      const decision = this.#decide(from, order);
      if ('refused' in decision) answer(decision);
      else if ('input' in decision) answer(await this.#feed(decision.input, at));
    } catch (err) {
      this.#logFault(err);
      answer(refused('serverFault'));
    }
  }

  /** The table's own inputs are never refused, unless the rules have a fault. */
  async #feedOwn(input: Input, at: number): Promise<void> {
    try {
      const refusal = await this.#feed(input, at);
      if (refusal && !this.#ledger.storageIsDown) {
        throw new Error(`${input.type}: ${refusal.refused}`);
      }
    } catch (err) {
      this.#logFault(err);
      this.#pacing.holdAfterFault();
    }
  }

  #takeStock(now: number): void {
    const { record, play, storageIsDown } = this.#ledger;
    const audience = this.#audience;
    audience.follow(record);
    const conditions = this.#conditions.given(
      record,
      audience.version,
      storageIsDown,
      play?.hasBegun,
    );
    this.hostWatch.update(record, conditions.hostIsHere, now);
    if (isUnfinished(play)) this.#pacing.update(conditions, now);
  }

  #logFault(err: unknown): void {
    this.#services.log.error({ err, table: this.#ledger.record.code }, 'fault at a table');
  }
}
