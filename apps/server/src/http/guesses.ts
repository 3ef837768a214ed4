import type { Cluster, Counts } from '../directory/cluster.ts';
import { keyOf } from '../table/tokens.ts';

const WINDOW_MS = 10 * 60_000;

/** Counts each address's wrong codes, so that nobody can find tables by trying them all. */
export class Guesses {
  readonly #counts: Counts;
  readonly #limit: number;

  constructor(limit: number, cluster: Cluster) {
    this.#limit = limit;
    this.#counts = cluster.counts('guesses', WINDOW_MS);
  }

  async areUsedUp(address: string): Promise<boolean> {
    const { totalHits = 0, resetTime } = (await this.#counts.get(address)) ?? {};
    return totalHits >= this.#limit && Number(resetTime) > Date.now();
  }

  /** Trying one code again finds nothing new, and every page of a table that has gone does so. */
  async countWrong(address: string, code: string): Promise<void> {
    const { totalHits } = await this.#counts.increment(`${address} ${keyOf(code)}`);
    if (totalHits === 1) await this.#counts.increment(address);
  }
}
