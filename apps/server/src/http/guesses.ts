import type { Cluster } from '../cluster/cluster.ts';
import type { Counts } from './counts.ts';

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

  async countWrong(address: string): Promise<void> {
    await this.#counts.increment(address);
  }
}
