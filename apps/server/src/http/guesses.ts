import { MemoryStore, type Options } from 'express-rate-limit';

const WINDOW_MS = 10 * 60_000;

/** Counts each address's wrong codes, so that nobody can find tables by trying them all. */
export class Guesses {
  readonly #store = new MemoryStore();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
    this.#store.init({ windowMs: WINDOW_MS } as Options);
  }

  async areUsedUp(address: string): Promise<boolean> {
    const { totalHits = 0, resetTime } = (await this.#store.get(address)) ?? {};
    return totalHits >= this.#limit && Number(resetTime) > Date.now();
  }

  async countWrong(address: string): Promise<void> {
    await this.#store.increment(address);
  }
}
