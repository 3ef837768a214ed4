export interface Clock {
  /** Whole milliseconds. It never goes back. */
  now(): number;
  /** Calls `wake` once, at `time` or very soon after. Returns a function that calls it off. */
  at(time: number, wake: () => void): () => void;
}

/** One timer for many deadlines. It may ring early, and its owner then sets it again. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #pending: { readonly time: number; readonly cancel: () => void } | null = null;

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  ringBy(time: number): void {
    if (this.#pending && this.#pending.time <= time) return;
    this.cancel();
    const cancel = this.#clock.at(time, () => {
      this.#pending = null;
      this.#ring();
    });
    this.#pending = { time, cancel };
  }

  cancel(): void {
    this.#pending?.cancel();
    this.#pending = null;
  }
}
