import type { Game } from './game.ts';
import {
  advance,
  type Entry,
  type Match,
  type MatchHeader,
  nextDeadline,
  type Progress,
  passDeadline,
  startMatch,
} from './match.ts';
import { isRefusal } from './step.ts';
import type { Remark } from './talk.ts';
import type { GameTypes } from './types.ts';

/** Far more than any match has. It bounds the work that one entry with a huge time can cause. */
const MOST_FRAMES = 100_000;

/** One state of a match, with the events that led to it. */
export interface Frame<T extends GameTypes = GameTypes> extends Progress<T> {
  /** The match time at which this state began. It never falls from one frame to the next. */
  readonly at: number;
  /** What was said before the next state. */
  readonly remarks: readonly (Remark & { readonly at: number })[];
}

export interface ReplayedFrames<T extends GameTypes = GameTypes> {
  /** Never empty: the first is the match as it opened. */
  readonly frames: readonly Frame<T>[];
  /** The entry at which the frames stop short, and why: a refusal, or `endless`. */
  readonly fault: { readonly index: number; readonly reason: string } | null;
}

/** Like `replay`, but it keeps every state, including each one that time passes through. */
export function replayFrames<T extends GameTypes>(
  game: Game<T>,
  header: MatchHeader,
  log: readonly Entry[],
): ReplayedFrames<T> {
  const frames: Frame<T>[] = [];
  let remarks: Frame['remarks'][number][] = [];

  function keep({ match, events }: Progress<T>): Match<T> {
    remarks = [];
    frames.push({ at: match.now, match, events, remarks });
    return match;
  }

  let match = keep(startMatch(game, header));

  function follow(entry: Entry): string | null {
    if (game.outcome(match.state)) return 'matchOver';
    if (entry.type === 'say') {
      remarks.push(entry);
      return null;
    }
    for (let due = nextDeadline(match); due && due.at <= entry.at; due = nextDeadline(match)) {
      if (frames.length >= MOST_FRAMES) return 'endless';
      match = keep(passDeadline(match, due));
    }
    if (entry.type === 'expire') {
      match = { ...match, now: Math.max(match.now, entry.at) };
      return null;
    }
    const result = advance(match, entry);
    if (isRefusal(result)) return result.refused;
    match = keep(result);
    return null;
  }

  for (const [index, entry] of log.entries()) {
    const reason = follow(entry);
    if (reason) return { frames, fault: { index, reason } };
  }
  return { frames, fault: null };
}
