import { afterEach, expect, it, vi } from 'vitest';
import { ServerClock } from './server-clock.ts';

afterEach(() => vi.restoreAllMocks());

function readAt(clock, deviceTime) {
  vi.spyOn(performance, 'now').mockReturnValue(deviceTime);
  return clock.now();
}

it('the server is taken to have read its clock halfway through the round trip', () => {
  const clock = new ServerClock();
  clock.learn(100, 9_000_000, 140);
  expect(readAt(clock, 1_120)).toBe(9_001_000);
});

it('a slower round trip does not replace a quicker one', () => {
  const clock = new ServerClock();
  clock.learn(100, 9_000_000, 140);
  clock.learn(1_000, 9_001_300, 1_500);
  expect(readAt(clock, 1_120)).toBe(9_001_000);
});

it('after the device has slept, the first measurement is believed', () => {
  const clock = new ServerClock();
  clock.learn(100, 9_000_000, 140);
  clock.learn(1_000, 9_600_000, 1_200);
  expect(readAt(clock, 1_100)).toBe(9_600_000);
});

it('a connection is poor after three slow round trips in a row, and until a quick one', () => {
  const clock = new ServerClock();
  const verdicts = [301, 301, 300, 301, 301, 301, 40].map((roundTrip) => {
    clock.learn(0, roundTrip / 2, roundTrip);
    return clock.isPoor;
  });
  expect(verdicts).toEqual([false, false, false, false, false, true, false]);
});

it('a time that comes unasked spares a round trip only if it agrees, on a good connection', () => {
  const clock = new ServerClock();
  const confirms = (errorMs) => clock.isConfirmedBy(readAt(clock, 10_000) - 20 + errorMs);
  const whileSettling = [1, 2, 3, 4].map(() => {
    clock.learn(100, 9_000_000, 140);
    return [confirms(0), clock.askAfterMs];
  });
  expect(whileSettling.slice(2)).toEqual([
    [false, 700],
    [true, 11_000],
  ]);
  expect([-16, -15, 15, 16].map(confirms)).toEqual([false, true, true, false]);
  clock.learn(100, 9_000_000, 500);
  expect(confirms(0)).toBe(false);
});

it('a slow answer to a command calls for round trips, however well the time agrees', () => {
  const clock = new ServerClock();
  for (let trip = 0; trip < 4; trip++) clock.learn(100, 9_000_000, 140);
  expect([300, 301, 301].map((ms) => clock.noteAnswer(ms))).toEqual([false, true, false]);
  expect([clock.isConfirmedBy(readAt(clock, 10_000) - 20), clock.askAfterMs]).toEqual([false, 700]);
  clock.learn(100, 9_000_000, 140);
  expect([clock.isPoor, clock.askAfterMs]).toEqual([false, 11_000]);
});
