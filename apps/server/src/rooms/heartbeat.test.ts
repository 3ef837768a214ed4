import { expect, onTestFinished, test, vi } from 'vitest';
import { Heartbeat } from './heartbeat.ts';

function watched() {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const heartbeat = new Heartbeat(5_000);
  function add() {
    const socket = { beats: [], beat: () => socket.beats.push(Date.now()) };
    heartbeat.add(socket);
    return socket;
  }
  return { heartbeat, add };
}

test('each socket beats once a period, along with those that came when it did', () => {
  const { add } = watched();
  const sockets = [0, 60, 1_940].map((wait) => {
    vi.advanceTimersByTime(wait);
    return add();
  });
  vi.advanceTimersByTime(10_000);
  expect(sockets.map(({ beats }) => beats)).toEqual([
    [5_000, 10_000],
    [5_000, 10_000],
    [7_000, 12_000],
  ]);
});

test('a socket that has gone beats no more, and with none there is no timer', () => {
  const { heartbeat, add } = watched();
  const [gone, staying] = [add(), add()];
  heartbeat.delete(gone);
  vi.advanceTimersByTime(5_000);
  expect([gone.beats, staying.beats]).toEqual([[], [5_000]]);
  heartbeat.delete(staying);
  expect(vi.getTimerCount()).toBe(0);
  const next = add();
  vi.advanceTimersByTime(5_000);
  expect(next.beats).toEqual([10_000]);
});
