import type { Bot, PublicSight } from './bot.ts';
import { randomStream, seedFrom } from './chance.ts';
import { countdownOf } from './countdown.ts';
import type { GameTypes } from './game.ts';
import { InputError } from './input-error.ts';
import {
  advance,
  type Entry,
  type Match,
  type MatchHeader,
  nextDeadline,
  type Progress,
  startMatch,
} from './match.ts';
import type { Seat } from './seats.ts';
import { eventsFor, isRefusal } from './step.ts';

/** However often others change its mind, a bot acts no later than this after it first meant to. */
export const PATIENCE_MS = 2_500;
/** A bot uses no more than this share of the time left on a countdown. */
const SHARE_OF_COUNTDOWN = 0.8;

/** One level a seat, or null where a person sits. */
export type Lineup = readonly (string | null)[];

interface Plan<T extends GameTypes> {
  readonly action: T['action'];
  readonly at: number;
  readonly latest: number;
}

interface Mind<T extends GameTypes> {
  readonly seat: Seat;
  readonly level: string;
  readonly seed: string;
  /** Moves on when the seat acts and when the turn does. */
  readonly stream: number;
  readonly acts: number;
  readonly memory: unknown;
  /** All that it saw when it last planned, to tell whether it has any reason to plan again. */
  readonly saw: string;
  readonly plan: Plan<T> | null;
}

/** The bots at one match: what each remembers, and what it means to do. */
export interface Crew<T extends GameTypes = GameTypes> {
  readonly bot: Bot<T>;
  readonly turn: number;
  readonly minds: readonly Mind<T>[];
}

/** Seats bots at a match that has just started. Throws an `InputError` on an unknown level. */
export function startCrew<T extends GameTypes>(
  bot: Bot<T>,
  lineup: Lineup,
  started: Progress<T>,
): Crew<T> {
  const { header, state } = started.match;
  const view = bot.game.publicView(state);
  const minds = lineup.flatMap((level, seat): Mind<T>[] => {
    if (level === null) return [];
    checkLevel(bot, level);
    // Hashed, so that nothing a bot does says anything about the deals.
    const seed = seedFrom(`bot ${seat} of ${header.seed}`);
    const memory = bot.firstMemory(view, seat);
    return [{ seat, level, seed, stream: 0, acts: 0, memory, saw: '', plan: null }];
  });
  return observe({ bot, turn: state.turn, minds }, null, started);
}

export function checkLevel(bot: Bot, level: string): void {
  if (bot.levels.includes(level)) return;
  throw new InputError(`bots: ${JSON.stringify(level)} is not one of ${bot.levels.join(', ')}`);
}

/** Shows the bots an accepted entry, whoever made it, and what came of it. */
export function observe<T extends GameTypes>(
  crew: Crew<T>,
  entry: Entry | null,
  { match, events }: Progress<T>,
): Crew<T> {
  if (crew.minds.length === 0) return crew;
  const { bot } = crew;
  const { turn } = match.state;
  const view = bot.game.publicView(match.state);
  const table = { view, countdown: countdownOf(match), pace: match.tempo.pace };
  const tableText = JSON.stringify(table);

  const minds = crew.minds.map((before) => {
    const { seat } = before;
    const acted = entry?.type === 'act' && entry.actor === seat;
    const afresh = acted || turn !== crew.turn;
    const heard = eventsFor(events, seat);
    const mine = bot.game.privateView(match.state, seat);
    const saw = tableText + JSON.stringify(mine);
    // Another seat's secret action ends here, and so cannot move this bot's choice or its clock.
    if (!afresh && heard.length === 0 && saw === before.saw) return before;

    const mind: Mind<T> = {
      ...before,
      saw,
      memory: heard.reduce((memory, event) => bot.remember(memory, event, seat), before.memory),
      stream: before.stream + Number(afresh),
      acts: turn === crew.turn ? before.acts + Number(acted) : 0,
      plan: afresh ? null : before.plan,
    };
    return { ...mind, plan: replan(bot, mind, { ...table, seat, now: match.now }, mine) };
  });
  return { bot, turn, minds };
}

function replan<T extends GameTypes>(
  bot: Bot<T>,
  { seed, stream, acts, memory, level, plan }: Mind<T>,
  sight: PublicSight<T>,
  mine: T['privateView'],
): Plan<T> | null {
  const choices = bot.game.choices(sight.view, mine, sight.seat);
  if (choices.length === 0) return null;
  const random = randomStream(seed, stream);
  // Drawn first, because how many numbers a decision uses may depend on a secret.
  const slowness = random.fraction();
  const action = bot.decide({ ...sight, mine, choices, acts }, memory, level, random);
  if (!action) return null;

  const [least, most] = bot.delay(sight, action.type, level);
  const timeLeft = (sight.countdown?.endsAt ?? Number.POSITIVE_INFINITY) - sight.now;
  const delay = Math.min(least + slowness * (most - least), timeLeft * SHARE_OF_COUNTDOWN);
  const at = sight.now + Math.floor(delay);
  if (!plan) return { action, at, latest: at + PATIENCE_MS };
  // More of the same keeps its time. A change of mind takes thought, while patience lasts.
  const limit = action.type === plan.action.type ? plan.at : plan.latest;
  return { action, at: Math.min(at, limit), latest: plan.latest };
}

/** The bot action that is due first. It is sure to be accepted unless a deadline falls before. */
export function nextBotEntry<T extends GameTypes>(crew: Crew<T>, match: Match<T>): Entry | null {
  let next: Entry | null = null;
  for (const { seat, plan } of crew.minds) {
    if (!plan || (next && next.at <= plan.at)) continue;
    next = { type: 'act', at: plan.at, actor: seat, action: plan.action };
  }
  return next && { ...next, at: Math.max(next.at, match.now) };
}

/** What happens next unless a person acts first: a deadline falls, or a bot acts. */
export function nextEntry<T extends GameTypes>(crew: Crew<T>, match: Match<T>): Entry | null {
  const action = nextBotEntry(crew, match);
  const deadline = nextDeadline(match);
  if (!deadline || (action && action.at < deadline.at)) return action;
  return { type: 'expire', at: Math.max(deadline.at, match.now) };
}

/**
 * The bots as they would be had they sat through the whole log: after a restart, or when the
 * lineup changes. A bot that takes over a seat knows what that seat has heard, and no more.
 */
export function restoreCrew<T extends GameTypes>(
  bot: Bot<T>,
  lineup: Lineup,
  header: MatchHeader,
  log: readonly Entry[],
): Crew<T> {
  let progress = startMatch(bot.game, header);
  let crew = startCrew(bot, lineup, progress);
  for (const [index, entry] of log.entries()) {
    const result = advance(progress.match, entry);
    if (isRefusal(result)) throw new InputError(`log.${index}: refused (${result.refused})`);
    progress = result;
    crew = observe(crew, entry, progress);
  }
  return crew;
}
