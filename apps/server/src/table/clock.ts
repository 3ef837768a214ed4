import { NEVER } from '@standoff/rules';

export interface Clock {
  /** Whole milliseconds. It never goes back. */
  now(): number;
  /** Calls `wake` once, at `time` or very soon after. Returns a function that calls it off. */
  at(time: number, wake: () => void): () => void;
}

/** One timer for many deadlines. It may ring early, and its owner then sets it again. */
export class Alarm {
  readonly #clock: Clock;
  readonly #wake: () => void;
  #time = NEVER;
  #callOff: (() => void) | null = null;

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#wake = () => {
      this.#time = NEVER;
      this.#callOff = null;
      ring();
    };
  }

  ringBy(time: number): void {
    if (this.#time <= time) return;
    this.cancel();
    this.#time = time;
    this.#callOff = this.#clock.at(time, this.#wake);
  }

  cancel(): void {
    this.#callOff?.();
    this.#time = NEVER;
    this.#callOff = null;
  }
}
