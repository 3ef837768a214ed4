import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../src/table/timing/clock.ts';

export class FakeClock implements Clock {
  #now = 1_700_000_000_000;
  #lastSleep = 0;
  readonly alarms = new Set<{ time: number; wake: () => void }>();

  now() {
    return this.#now;
  }

  lastSleep() {
    return this.#lastSleep;
  }

  at(time: number, wake: () => void) {
    const alarm = { time, wake };
    this.alarms.add(alarm);
    return () => void this.alarms.delete(alarm);
  }

  /** Rings every alarm on the way, and lets what it starts finish. */
  async advance(ms: number) {
    const until = this.#now + ms;
    for (let rounds = 0; rounds < 100_000; rounds++) {
      const time = Math.min(...Array.from(this.alarms, (alarm) => Math.ceil(alarm.time)));
      this.#now = Math.max(this.#now, Math.min(time, until));
      if (time > until) return;
      for (const alarm of [...this.alarms].filter((each) => each.time <= this.#now)) {
        this.alarms.delete(alarm);
        alarm.wake();
      }
      await setImmediate();
    }
    throw new Error('an alarm keeps ringing');
  }

  /** The machine sleeps. On waking, the overdue alarms ring. */
  async sleep(ms: number) {
    this.#lastSleep = this.#now;
    this.skip(ms);
    await this.advance(0);
  }

  /** Time passes while the process is too busy to ring anything. */
  skip(ms: number) {
    this.#now += ms;
  }
}
