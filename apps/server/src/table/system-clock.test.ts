import { expect, onTestFinished, test, vi } from 'vitest';
import { SystemClock } from './system-clock.ts';

/** `set` counts from a moment that is a whole second on the clock. */
function clockAndLog() {
  vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const clock = new SystemClock();
  vi.advanceTimersByTime(1_000 - (clock.now() % 1_000));
  const began = clock.now();
  const rung = [];
  const set = (ms) => clock.at(began + ms, () => rung.push([ms, clock.now() - began]));
  return { set, rung };
}

test('short waits are exact, and long ones that end close together share a timer', () => {
  const { set, rung } = clockAndLog();
  for (const ms of [-5, 41, 499, 1_201, 1_212.5, 1_225, 1_226]) set(ms);
  expect(vi.getTimerCount()).toBe(5);
  vi.advanceTimersByTime(2_000);
  expect(rung).toEqual([
    [-5, 1],
    [41, 41],
    [499, 499],
    [1_201, 1_225],
    [1_212.5, 1_225],
    [1_225, 1_225],
    [1_226, 1_250],
  ]);
});

test('calling off a wait spares those that share its timer, and the last leaves none', () => {
  const { set, rung } = clockAndLog();
  const [first, , alone] = [1_201, 1_202, 5_000].map(set);
  first();
  alone();
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(6_000);
  expect(rung).toEqual([[1_202, 1_225]]);
});
