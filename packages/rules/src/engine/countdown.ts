import { type Deadline, NEVER } from './deadlines.ts';
import { deadlinesOf, type Match } from './match.ts';
import type { GameTypes } from './types.ts';

/** What everyone may know of the deadline that closes the open phase. */
export interface Countdown {
  readonly kind: Deadline['kind'];
  /** Match time; null when it is secret, or when only the narrator can end the phase. */
  readonly endsAt: number | null;
}

export function countdownOf<T extends GameTypes>(match: Match<T>): Countdown | null {
  const [closing] = deadlinesOf(match);
  if (!closing) return null;
  return { kind: closing.kind, endsAt: closing.secret || closing.at === NEVER ? null : closing.at };
}
