import { NEVER } from '@standoff/rules';

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
const LOOK_EVERY_MS = 1_000;
/** A longer gap between two looks at the clock means that the machine was asleep. */
const SLEEP_MS = 10_000;

export interface Clock {
  /** Whole milliseconds. It never goes back. */
  now(): number;
  /** Calls `wake` once, at about `time`. Returns a function that calls it off. */
  at(time: number, wake: () => void): () => void;
  /** When the machine last fell asleep, or 0. */
  lastSleep(): number;
}

export class SystemClock implements Clock {
  #lastLook = { now: this.now(), date: Date.now() };
  #lastSleep = 0;

  constructor() {
    setInterval(() => this.lastSleep(), LOOK_EVERY_MS).unref();
  }

  /** Not `Date.now`, so that setting the machine's clock cannot make a deadline jump. */
  now(): number {
    return Math.floor(performance.timeOrigin + performance.now());
  }

  at(time: number, wake: () => void): () => void {
    const timer = setTimeout(wake, Math.min(Math.max(1, time - this.now()), LONGEST_TIMEOUT_MS));
    return () => clearTimeout(timer);
  }

  /** It goes by the date, because on some systems `now` stands still during a sleep. */
  lastSleep(): number {
    const date = Date.now();
    if (date - this.#lastLook.date > SLEEP_MS) this.#lastSleep = this.#lastLook.now;
    this.#lastLook = { now: this.now(), date };
    return this.#lastSleep;
  }
}

/** One timer for many deadlines. It may ring early, and its owner then sets it again. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #time = NEVER;
  #callOff = (): void => {};

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  ringBy(time: number): void {
    if (this.#time <= time) return;
    this.#callOff();
    this.#time = time;
    this.#callOff = this.#clock.at(time, () => {
      this.#time = NEVER;
      this.#ring();
    });
  }

  cancel(): void {
    this.#callOff();
    this.#time = NEVER;
  }
}
