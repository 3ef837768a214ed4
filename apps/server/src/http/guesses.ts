import type { Counts } from '../directory/cluster.ts';
import { keyOf } from '../table/tokens.ts';

/** Each address's wrong codes are counted for this long, so that nobody can try them all. */
export const GUESS_WINDOW_MS = 10 * 60_000;

export async function wrongGuessesOf(counts: Counts, address: string): Promise<number> {
  const { totalHits = 0, resetTime } = (await counts.get(address)) ?? {};
  return Number(resetTime) > Date.now() ? totalHits : 0;
}

/** Trying one code again finds nothing new, and every page of a table that has gone does so. */
export async function countWrongGuess(
  counts: Counts,
  address: string,
  code: string,
): Promise<void> {
  const { totalHits } = await counts.increment(`${address} ${keyOf(code)}`);
  if (totalHits === 1) await counts.increment(address);
}
