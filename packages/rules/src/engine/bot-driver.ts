import type { Bot, PublicSight } from './bot.ts';
import { credulities, freshVoice, rehearse, type Voice } from './bot-voice.ts';
import { randomStream, seedFrom } from './chance.ts';
import { countdownOf } from './countdown.ts';
import {
  type Hearsay,
  hear,
  noHearsay,
  putToTheTest,
  rumoursFor,
  type Said,
  saidIn,
} from './hearsay.ts';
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
import type { Remark } from './talk.ts';
import type { GameTypes } from './types.ts';

/** However often others change its mind, a bot acts no later than this after it first meant to. */
export const PATIENCE_MS = 2_500;
/** A bot uses no more than this share of the time left on a countdown. */
const SHARE_OF_COUNTDOWN = 0.8;
/** No bot speaks this soon after anyone else. */
const BREATH_MS = 1_500;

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
  /** Its private view when it last planned, to tell whether it has any reason to plan again. */
  readonly saw: string;
  readonly plan: Plan<T> | null;
  /** Null for a level that does not talk. */
  readonly voice: Voice | null;
}

/** Talk is public, so all the bots share one account of it. */
interface Talk {
  readonly occasion: string;
  readonly hearsay: Hearsay;
  readonly quietUntil: number;
}

/** The bots at one match: what each remembers, and what it means to do. */
export interface Crew<T extends GameTypes = GameTypes> extends Talk {
  readonly bot: Bot<T>;
  readonly turn: number;
  /** As a mind's `saw`, for what is public. */
  readonly allSaw: string;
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
    return [{ seat, level, seed, stream: 0, acts: 0, memory, saw: '', plan: null, voice: null }];
  });
  const talk = { occasion: '', hearsay: noHearsay(header.seats), quietUntil: 0 };
  return observe({ bot, turn: state.turn, allSaw: '', minds, ...talk }, null, started);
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
  const allSaw = JSON.stringify(table);
  const said = entry?.type === 'say' ? saidIn(entry) : null;
  const isPublicNews = said !== null || allSaw !== crew.allSaw;
  // Talk takes no match time, but an answer to it must come after it.
  const now = Math.max(match.now, entry?.at ?? 0);
  const talk = followTalk(crew, said, match, view, now);

  const minds = crew.minds.map((before) => {
    const { seat } = before;
    const acted = entry?.type === 'act' && entry.actor === seat;
    const afresh = acted || turn !== crew.turn;
    const heard = eventsFor(events, seat);
    const mine = bot.game.privateView(match.state, seat);
    const saw = JSON.stringify(mine);
    // Another seat's secret action ends here, and so cannot move this bot's choice or its clock.
    if (!afresh && !isPublicNews && heard.length === 0 && saw === before.saw) return before;

    const mind: Mind<T> = {
      ...before,
      saw,
      memory: heard.reduce((memory, event) => bot.remember(memory, event, seat), before.memory),
      stream: before.stream + Number(afresh),
      acts: turn === crew.turn ? before.acts + Number(acted) : 0,
      plan: afresh ? null : before.plan,
    };
    // Spreads come last, since V8 is ten times slower to add a field to a copy.
    const sight = { seat, now, ...table };
    const voice = listen(crew, before, talk.occasion, said);
    return {
      ...mind,
      plan: replan(bot, mind, sight, mine, talk.hearsay),
      voice: voice && rehearse(bot.talker, voice, { mine, ...sight }, talk.hearsay.standing),
    };
  });
  return { bot, turn, allSaw, minds, ...talk };
}

function followTalk<T extends GameTypes>(
  crew: Crew<T>,
  said: Said | null,
  match: Match<T>,
  view: T['publicView'],
  now: number,
): Talk {
  const { occasion, hearsay, quietUntil } = crew;
  if (said) return { occasion, hearsay: hear(hearsay, said), quietUntil: now + BREATH_MS };
  const { talker } = crew.bot;
  const isNewTurn = match.state.turn !== crew.turn;
  const tested = isNewTurn ? putToTheTest(hearsay, (each) => talker.isTrue(each, view)) : hearsay;
  const next = talker.occasion(view);
  return {
    occasion: next,
    hearsay: next === occasion ? tested : { ...tested, standing: [] },
    quietUntil,
  };
}

function listen<T extends GameTypes>(
  crew: Crew<T>,
  { seat, seed, level, voice }: Mind<T>,
  occasion: string,
  said: Said | null,
): Voice | null {
  if (credulities[level] === undefined) return null;
  if (!voice || occasion !== crew.occasion) {
    return freshVoice(seed, occasion, crew.bot.talker.chattiness, crew.minds.length);
  }
  if (said?.seat === seat) return { ...voice, eager: false, prompt: null, next: null };
  // Bots that answered each other would never stop.
  const byPerson = crew.minds.every((mind) => mind.seat !== said?.seat);
  return said?.to === seat && byPerson ? { ...voice, prompt: said, next: null } : voice;
}

function replan<T extends GameTypes>(
  bot: Bot<T>,
  { seed, stream, acts, memory, level, plan }: Mind<T>,
  sight: PublicSight<T>,
  mine: T['privateView'],
  hearsay: Hearsay,
): Plan<T> | null {
  const choices = bot.game.choices(sight.view, mine, sight.seat);
  if (choices.length === 0) return null;
  const random = randomStream(seed, stream);
  // Drawn first, because how many numbers a decision uses may depend on a secret.
  const slowness = random.fraction();
  const rumours = rumoursFor(hearsay, sight.seat, credulities[level] ?? 0);
  const action = bot.decide({ mine, choices, acts, rumours, ...sight }, memory, level, random);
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

/** The line that a bot will say first, unless something else happens before. It may be left unsaid. */
export function nextBotRemark<T extends GameTypes>(
  crew: Crew<T>,
  match: Match<T>,
): (Entry & Remark) | null {
  if (match.game.outcome(match.state)) return null;
  let next: (Entry & Remark) | null = null;
  for (const { seat, voice } of crew.minds) {
    if (!voice?.next || (next && next.at <= voice.next.at)) continue;
    next = { type: 'say', seat, ...voice.next };
  }
  return next && { ...next, at: Math.max(next.at, crew.quietUntil, match.now) };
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
