import type { Reply } from '@standoff/protocol';
import { refuse } from '../table/change.ts';

type Job = () => Promise<Reply>;
type LogError = (err: unknown, message: string) => void;

class StoreFailure extends Error {}

/** Runs an audience's work, and turns whatever it throws into a refusal. */
export class Jobs {
  readonly #logError: LogError;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  #isStoreFailing = false;

  constructor(logError: LogError) {
    this.#logError = logError;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Work that stores anything goes one job at a time. */
  enqueue(job: Job): Promise<Reply> {
    const reply = this.#queue.then(() => this.run(job));
    this.#queue = reply;
    return reply;
  }

  async run(job: Job): Promise<Reply> {
    if (this.#isClosed) return refuse('serverFault');
    try {
      return await job();
    } catch (err) {
      if (err instanceof StoreFailure) return refuse('storageFailed');
      this.#logError(err, 'fault in an audience');
      return refuse('serverFault');
    }
  }

  /** A failure ends the job with `storageFailed`. An outage is logged once, as it begins. */
  async useStore<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      const result = await work();
      this.#isStoreFailing = false;
      return result;
    } catch (err) {
      if (!this.#isStoreFailing) this.#logError(err, 'cannot save an audience');
      this.#isStoreFailing = true;
      throw new StoreFailure();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue;
  }
}
