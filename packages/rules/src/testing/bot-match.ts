import type { Bot } from '../engine/bot.ts';
import {
  type BotDriver,
  type Lineup,
  nextBotRemark,
  nextEntry,
  observe,
  startBotDriver,
} from '../engine/bot-driver.ts';
import {
  type Actor,
  advance,
  type Entry,
  isRefusal,
  type Match,
  type MatchHeader,
  NEVER,
  type Seat,
  seedFrom,
  startMatch,
  type Words,
} from '../engine/index.ts';

const LONGEST_LOG = 2_000;

/** A match at which a test plays the people, and the bots play themselves. */
export class BotMatch {
  match: Match;
  driver: BotDriver;
  readonly log: Entry[] = [];
  botsTalk = false;

  constructor(bot: Bot, lineup: Lineup, header: Partial<MatchHeader> = {}) {
    const started = startMatch(bot.game, {
      seats: lineup.length,
      settings: {},
      seed: seedFrom('bots'),
      tempo: { pace: 'normal', narrator: 'automatic' },
      ...header,
    });
    this.match = started.match;
    this.driver = startBotDriver(bot, lineup, started);
  }

  get next(): Entry | null {
    const due = nextEntry(this.driver, this.match);
    const remark = this.botsTalk ? nextBotRemark(this.driver, this.match) : null;
    return remark && remark.at < (due?.at ?? NEVER) ? remark : due;
  }

  act(actor: Actor, action: unknown, afterMs = 0): void {
    const at = this.match.now + afterMs;
    this.runWhile(() => (this.next?.at ?? at) < at);
    this.#apply({ type: 'act', at, actor, action });
  }

  say(seat: Seat, words: Words): void {
    this.#apply({ type: 'say', at: this.match.now, seat, words });
  }

  crowd(target: Seat): void {
    this.#apply({ type: 'crowd', at: this.match.now, target });
  }

  /** Lets bots act and deadlines fall, for as long as the test holds and anything is due. */
  runWhile(test: () => boolean): void {
    for (let entry = this.next; entry && test(); entry = this.next) this.#apply(entry);
  }

  runTo(phase: string): void {
    this.runWhile(() => this.match.state.phase.name !== phase);
  }

  /** What a seat has done, and when. */
  actionsOf(seat: Actor): { at: number; action: unknown }[] {
    return this.log.flatMap((entry) =>
      entry.type === 'act' && entry.actor === seat ? [{ at: entry.at, action: entry.action }] : [],
    );
  }

  #apply(entry: Entry): void {
    const result = advance(this.match, entry);
    if (isRefusal(result)) throw new Error(`${JSON.stringify(entry)}: ${result.refused}`);
    if (this.log.push(entry) > LONGEST_LOG) throw new Error('the bots never stop');
    this.match = result.match;
    this.driver = observe(this.driver, entry, result);
  }
}
