import { expect, test } from 'vitest';
import { frameTimes, MAIN_THREAD_MARK } from './trace.ts';

const event = (name, ms, lasts = 0, tid = 1) => ({
  name,
  pid: 1,
  tid,
  ts: ms * 1000,
  dur: lasts * 1000,
});

test('a frame costs every task since the last, once, on the main thread alone', () => {
  const events = [
    event('RunTask', 100, 4),
    event('Commit', 103),
    event('RunTask', 10, 20),
    event('RunTask', 12, 5),
    event(MAIN_THREAD_MARK, 11),
    event('RunTask', 40, 7),
    event('Commit', 46),
    event('RunTask', 60, 30, 2),
    event('Commit', 61, 0, 2),
  ];
  expect(frameTimes(events)).toEqual([27, 4]);
  expect(frameTimes(events.filter(({ name }) => name !== MAIN_THREAD_MARK))).toEqual([]);
});
