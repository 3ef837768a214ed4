import type { Bot, PublicObservation } from './bot.ts';
import {
  checkClaims,
  emptyTalkHistory,
  recordLine,
  rumoursFor,
  type SpokenLine,
  spokenLineIn,
  type TalkHistory,
} from './bot-beliefs.ts';
import { planNextLine, type SpeechPlan, startSpeechPlan, trustByLevel } from './bot-speech.ts';
import { randomStream, seedFrom } from './chance.ts';
import { countdownOf } from './countdown.ts';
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
import { dealTemperaments, type Temperament } from './temperament.ts';
import type { GameTypes } from './types.ts';

/** However often a bot changes its mind, it acts at most this long after it first planned to. */
export const PATIENCE_MS = 2_500;
/** A bot uses no more than this share of the time left on a countdown. */
const SHARE_OF_COUNTDOWN = 0.8;
/** No bot speaks this soon after anyone else. */
const GAP_BETWEEN_LINES_MS = 1_500;

/** One level a seat, or null where a person sits. */
export type Lineup = readonly (string | null)[];

interface Plan<T extends GameTypes> {
  readonly action: T['action'];
  readonly at: number;
  /** The latest time to which a change of mind can put it off. */
  readonly latest: number;
}

interface SeatedBot<T extends GameTypes> {
  readonly seat: Seat;
  readonly level: string;
  readonly temperament: Temperament | undefined;
  readonly seed: string;
  /** Which random stream it decides with. It rises when the seat acts and when the turn changes. */
  readonly stream: number;
  /** How often the seat has acted in this turn. */
  readonly acts: number;
  readonly memory: unknown;
  /** Its private view when it last planned. If nothing has changed, it need not plan again. */
  readonly privateJson: string;
  readonly plan: Plan<T> | null;
  /** Null for a level that does not talk. */
  readonly speech: SpeechPlan | null;
}

/** Table talk is public, so all the bots share one record of it. */
interface TalkState {
  readonly occasion: string;
  readonly history: TalkHistory;
  readonly quietUntil: number;
}

/** The bots at one match: what each remembers, and what it means to do. */
export interface BotDriver<T extends GameTypes = GameTypes> extends TalkState {
  readonly bot: Bot<T>;
  readonly turn: number;
  /** What was public when the bots last planned. */
  readonly publicJson: string;
  /** The seats that bots play. */
  readonly minds: readonly SeatedBot<T>[];
}

/** Seats bots at a match that has just started. Throws an `InputError` on an unknown level. */
export function startBotDriver<T extends GameTypes>(
  bot: Bot<T>,
  lineup: Lineup,
  started: Progress<T>,
): BotDriver<T> {
  const { header, state } = started.match;
  const view = bot.game.publicView(state);
  const temperaments = dealTemperaments(header);
  const minds = lineup.flatMap((level, seat): SeatedBot<T>[] => {
    if (level === null) return [];
    checkLevel(bot, level);
    // Hashed, so that nothing a bot does says anything about the deals.
    const seed = seedFrom(`bot ${seat} of ${header.seed}`);
    const memory = bot.firstMemory(view, seat);
    const blank = { stream: 0, acts: 0, privateJson: '', plan: null, speech: null };
    return [{ ...blank, seat, level, temperament: temperaments?.[seat], seed, memory }];
  });
  const talk = { occasion: '', history: emptyTalkHistory(header.seats), quietUntil: 0 };
  return observe({ bot, turn: state.turn, publicJson: '', minds, ...talk }, null, started);
}

export function checkLevel(bot: Bot, level: string): void {
  if (bot.levels.includes(level)) return;
  throw new InputError(`bots: ${JSON.stringify(level)} is not one of ${bot.levels.join(', ')}`);
}

/** Shows the bots an accepted entry, whoever made it, and what came of it. */
export function observe<T extends GameTypes>(
  driver: BotDriver<T>,
  entry: Entry | null,
  { match, events }: Progress<T>,
): BotDriver<T> {
  if (driver.minds.length === 0) return driver;
  const { bot } = driver;
  const { turn } = match.state;
  const view = bot.game.publicView(match.state);
  const shared = { view, countdown: countdownOf(match), pace: match.tempo.pace };
  const publicJson = JSON.stringify(shared);
  const said = entry?.type === 'say' ? spokenLineIn(entry) : null;
  const hasPublicChange = said !== null || publicJson !== driver.publicJson;
  // Talk takes no match time, but an answer to it must come after it.
  const now = Math.max(match.now, entry?.at ?? 0);
  const talk = followTalk(driver, said, match, view, now);

  const minds = driver.minds.map((before) => {
    const { seat } = before;
    const acted = entry?.type === 'act' && entry.actor === seat;
    const startsOver = acted || turn !== driver.turn;
    const heard = eventsFor(events, seat);
    const mine = bot.game.privateView(match.state, seat);
    const privateJson = JSON.stringify(mine);
    const hasPrivateChange = heard.length > 0 || privateJson !== before.privateJson;
    // Another seat's secret action changes neither, so it cannot affect this bot's choice or timing.
    if (!startsOver && !hasPublicChange && !hasPrivateChange) return before;

    const seated: SeatedBot<T> = {
      ...before,
      privateJson,
      memory: heard.reduce((memory, event) => bot.remember(memory, event, seat), before.memory),
      stream: before.stream + Number(startsOver),
      acts: turn === driver.turn ? before.acts + Number(acted) : 0,
      plan: startsOver ? null : before.plan,
    };
    const observation = { ...shared, seat, now, temperament: before.temperament };
    const speech = updateSpeech(driver, before, view, talk.occasion, said);
    return {
      ...seated,
      plan: replan(bot, seated, observation, mine, talk.history),
      speech:
        speech &&
        planNextLine(bot.talker, speech, { ...observation, mine }, talk.history.openLines),
    };
  });
  return { bot, turn, publicJson, minds, ...talk };
}

function followTalk<T extends GameTypes>(
  driver: BotDriver<T>,
  said: SpokenLine | null,
  match: Match<T>,
  view: T['publicView'],
  now: number,
): TalkState {
  const { occasion, history, quietUntil } = driver;
  if (said) {
    return {
      occasion,
      history: recordLine(history, said),
      quietUntil: now + GAP_BETWEEN_LINES_MS,
    };
  }
  const { talker } = driver.bot;
  const isNewTurn = match.state.turn !== driver.turn;
  const tested = isNewTurn ? checkClaims(history, (each) => talker.isTrue(each, view)) : history;
  const next = talker.occasion(view);
  return {
    occasion: next,
    history: next === occasion ? tested : { ...tested, openLines: [] },
    quietUntil,
  };
}

function updateSpeech<T extends GameTypes>(
  driver: BotDriver<T>,
  { seat, seed, level, speech }: SeatedBot<T>,
  view: T['publicView'],
  occasion: string,
  said: SpokenLine | null,
): SpeechPlan | null {
  if (trustByLevel[level] === undefined) return null;
  if (!speech || occasion !== driver.occasion) {
    const { talker } = driver.bot;
    const plan = startSpeechPlan(seed, occasion, talker.chattiness, driver.minds.length);
    return talker.hasFloor?.(view, seat) ? { ...plan, willVolunteer: true } : plan;
  }
  if (said?.seat === seat) return { ...speech, willVolunteer: false, prompt: null, next: null };
  // Bots that answered each other would never stop.
  const byPerson = driver.minds.every((seated) => seated.seat !== said?.seat);
  return said?.to === seat && byPerson ? { ...speech, prompt: said, next: null } : speech;
}

function replan<T extends GameTypes>(
  bot: Bot<T>,
  { seed, stream, acts, memory, level, plan }: SeatedBot<T>,
  observation: PublicObservation<T>,
  mine: T['privateView'],
  history: TalkHistory,
): Plan<T> | null {
  const choices = bot.game.choices(observation.view, mine, observation.seat);
  if (choices.length === 0) return null;
  const random = randomStream(seed, stream);
  // Drawn before the decision, which may use more or fewer random numbers depending on a secret.
  const slowness = random.fraction();
  const rumours = rumoursFor(history, observation.seat, trustByLevel[level] ?? 0);
  const action = bot.decide(
    { ...observation, mine, choices, acts, rumours },
    memory,
    level,
    random,
  );
  if (!action) return null;

  const [least, most] = bot.delay(observation, action.type, level);
  const timeLeft = (observation.countdown?.endsAt ?? Number.POSITIVE_INFINITY) - observation.now;
  const delay = Math.min(least + slowness * (most - least), timeLeft * SHARE_OF_COUNTDOWN);
  const at = observation.now + Math.floor(delay);
  if (!plan) return { action, at, latest: at + PATIENCE_MS };
  // The same type of action keeps its planned time. Another type takes a new delay, up to `latest`.
  const limit = action.type === plan.action.type ? plan.at : plan.latest;
  return { action, at: Math.min(at, limit), latest: plan.latest };
}

/** The bot action that is due first. It is sure to be accepted unless a deadline falls before. */
export function nextBotEntry<T extends GameTypes>(
  driver: BotDriver<T>,
  match: Match<T>,
): Entry | null {
  let next: Entry | null = null;
  for (const { seat, plan } of driver.minds) {
    if (!plan || (next && next.at <= plan.at)) continue;
    next = { type: 'act', at: plan.at, actor: seat, action: plan.action };
  }
  return next && { ...next, at: Math.max(next.at, match.now) };
}

/**
 * The line that a bot will say first, unless something else happens before. It may be left unsaid.
 */
export function nextBotRemark<T extends GameTypes>(
  driver: BotDriver<T>,
  match: Match<T>,
): (Entry & Remark) | null {
  if (match.game.outcome(match.state)) return null;
  let next: (Entry & Remark) | null = null;
  for (const { seat, speech } of driver.minds) {
    if (!speech?.next || (next && next.at <= speech.next.at)) continue;
    next = { type: 'say', seat, ...speech.next };
  }
  return next && { ...next, at: Math.max(next.at, driver.quietUntil, match.now) };
}

/** What happens next unless a person acts first: a deadline falls, or a bot acts. */
export function nextEntry<T extends GameTypes>(
  driver: BotDriver<T>,
  match: Match<T>,
): Entry | null {
  const action = nextBotEntry(driver, match);
  const deadline = nextDeadline(match);
  if (!deadline || (action && action.at < deadline.at)) return action;
  return { type: 'expire', at: Math.max(deadline.at, match.now) };
}

/**
 * The bots as they would be had they sat through the whole log: after a restart, or when the
 * lineup changes. A bot that takes over a seat knows what that seat has heard, and no more.
 */
export function restoreBotDriver<T extends GameTypes>(
  bot: Bot<T>,
  lineup: Lineup,
  header: MatchHeader,
  log: readonly Entry[],
): BotDriver<T> {
  let progress = startMatch(bot.game, header);
  let driver = startBotDriver(bot, lineup, progress);
  for (const [index, entry] of log.entries()) {
    const result = advance(progress.match, entry);
    if (isRefusal(result)) throw new InputError(`log.${index}: refused (${result.refused})`);
    progress = result;
    driver = observe(driver, entry, progress);
  }
  return driver;
}
