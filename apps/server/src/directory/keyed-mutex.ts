/** Runs work one piece at a time for each key. */
export class KeyedMutex {
  readonly #last = new Map<string, Promise<unknown>>();

  /** The keys that have work in hand. */
  get busy(): string[] {
    return [...this.#last.keys()];
  }

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#last.get(key)).then(work);
    const forget = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key);
    };
    const done = result.then(forget, forget);
    this.#last.set(key, done);
    return result;
  }
}
