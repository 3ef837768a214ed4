import type { Bot } from './bot.ts';
import { nextEntry, observe, startBotDriver } from './bot-driver.ts';
import { seedFrom } from './chance.ts';
import { advance, type Match, type MatchHeader, startMatch } from './match.ts';
import { at } from './seats.ts';
import { isRefusal } from './step.ts';
import type { GameTypes } from './types.ts';
import { noWaits, waitsAfter } from './waits.ts';

/** Far more than any match needs. It turns a bot that never stops into an error. */
const LONGEST_LOG = 100_000;

export interface Simulation {
  /** One a seat. */
  readonly levels: readonly string[];
  readonly settings: unknown;
  readonly matches: number;
  readonly seed: string;
}

export interface Tally {
  readonly matches: number;
  /** By seat. A shared win counts for each of its winners. */
  readonly wins: readonly number[];
  readonly nobody: number;
  /** The match time of all the matches together. */
  readonly totalMs: number;
  /** How many ended with no single winner or team. */
  readonly undecided: number;
  readonly medianMs: number;
  /** The median over matches of the longest time for which any seat had no move open. */
  readonly longestWaitMs: number;
}

/** Plays a match between bots to its end. A refused action is a bot's fault, and throws. */
export function playBots<T extends GameTypes>(
  bot: Bot<T>,
  levels: readonly string[],
  header: MatchHeader,
  onStep?: (match: Match<T>) => void,
): Match<T> {
  const started = startMatch(bot.game, header);
  let { match } = started;
  onStep?.(match);
  let driver = startBotDriver(bot, levels, started);
  for (let entries = 0; !bot.game.outcome(match.state); entries++) {
    const entry = nextEntry(driver, match);
    if (!entry || entries === LONGEST_LOG) {
      throw new Error(`the match is stuck in the phase "${match.state.phase.name}"`);
    }
    const result = advance(match, entry);
    if (isRefusal(result)) throw new Error(`${JSON.stringify(entry)}: ${result.refused}`);
    for (const step of result.steps) onStep?.(step.match);
    match = result.match;
    driver = observe(driver, entry, result);
  }
  return match;
}

/** Plays matches at normal pace with the automatic narrator. The same seed gives the same tally. */
export function simulate(
  bot: Bot,
  { levels, settings, matches, seed }: Simulation,
  onPlayed?: (played: number) => void,
): Tally {
  const tempo = { pace: 'normal', narrator: 'automatic' } as const;
  const wins = levels.map(() => 0);
  let nobody = 0;
  let undecided = 0;
  const lengths: number[] = [];
  const longestWaits: number[] = [];
  for (let played = 1; played <= matches; played++) {
    const header = { seats: levels.length, settings, tempo, seed: seedFrom(`${played} ${seed}`) };
    let waits = noWaits(levels.length);
    const { state, now } = playBots(bot, levels, header, (match) => {
      waits = waitsAfter(waits, match);
    });
    const winners = bot.game.outcome(state)?.winners ?? [];
    for (const seat of winners) wins[seat] = at(wins, seat) + 1;
    if (winners.length === 0) nobody++;
    if (winners.length !== 1 && !bot.game.isTeamWin?.(state)) undecided++;
    lengths.push(now);
    longestWaits.push(waits.longestMs);
    onPlayed?.(played);
  }
  return {
    matches,
    wins,
    nobody,
    undecided,
    totalMs: lengths.reduce((sum, ms) => sum + ms, 0),
    medianMs: median(lengths),
    longestWaitMs: median(longestWaits),
  };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}
