import type { Clock } from './clock.ts';

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
/** A wait this long may end up to a tick late, so that a busy server wakes once for many tables. */
const LONG_WAIT_MS = 500;
const TICK_MS = 25;

interface Tick {
  readonly sleepers: Set<() => void>;
  readonly timer: NodeJS.Timeout;
}

export class SystemClock implements Clock {
  readonly #origin = performance.timeOrigin;
  readonly #ticks = new Map<number, Tick>();

  /** Not `Date.now`, so that setting the machine's clock cannot make a deadline jump. */
  now(): number {
    return Math.floor(this.#origin + performance.now());
  }

  at(time: number, wake: () => void): () => void {
    const now = this.now();
    const step = time - now < LONG_WAIT_MS ? 1 : TICK_MS;
    const ringsAt = Math.ceil(time / step) * step;
    const tick = this.#ticks.get(ringsAt) ?? this.#newTick(ringsAt, now);
    tick.sleepers.add(wake);
    return () => {
      if (!tick.sleepers.delete(wake) || tick.sleepers.size > 0) return;
      clearTimeout(tick.timer);
      this.#ticks.delete(ringsAt);
    };
  }

  #newTick(ringsAt: number, now: number): Tick {
    const sleepers = new Set<() => void>();
    const ring = (): void => {
      this.#ticks.delete(ringsAt);
      for (const wake of sleepers) {
        sleepers.delete(wake);
        wake();
      }
    };
    const timer = setTimeout(ring, Math.min(Math.max(1, ringsAt - now), LONGEST_TIMEOUT_MS));
    const tick = { sleepers, timer };
    this.#ticks.set(ringsAt, tick);
    return tick;
  }
}
