import { expect, onTestFinished, test, vi } from 'vitest';
import { SystemClock } from './clock.ts';

function fakeTime() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  return new SystemClock();
}

test('a wait ends on time, unless it is called off', () => {
  const clock = fakeTime();
  const began = clock.now();
  const rung = [];
  const set = (ms) => clock.at(began + ms, () => rung.push(clock.now() - began));
  set(1_201);
  set(2_000)();
  vi.advanceTimersByTime(3_000);
  expect(rung).toEqual([1_201]);
});

test('a sleep is noticed, and dated to the last second before it', () => {
  const clock = fakeTime();
  vi.advanceTimersByTime(60_000);
  expect(clock.lastSleep()).toBe(0);
  const fellAsleep = clock.now();
  vi.setSystemTime(Date.now() + 40_000);
  vi.advanceTimersByTime(5_000);
  expect(clock.lastSleep()).toBe(fellAsleep);
});
