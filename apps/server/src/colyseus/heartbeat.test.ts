import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Heartbeat } from './heartbeat.ts';

function beating() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const socket = Object.assign(new EventEmitter(), { ping: vi.fn(), terminate: vi.fn() });
  const onBeat = vi.fn();
  const heartbeat = new Heartbeat(socket, 5_000, onBeat);
  heartbeat.ping();
  function answerAfter(ms) {
    vi.advanceTimersByTime(ms);
    socket.emit('pong');
  }
  return { socket, heartbeat, onBeat, answerAfter };
}

test('the round trip is the median of the last five, and a pong unasked for is not one', () => {
  const { socket, heartbeat, answerAfter } = beating();
  const medians = [40, 900, 42, 200, 200, 200].map((ms, index) => {
    if (index > 0) vi.advanceTimersToNextTimer();
    answerAfter(ms);
    return heartbeat.roundTripMs;
  });
  expect(medians).toEqual([40, 40, 42, 42, 200, 200]);
  for (let count = 0; count < 5; count++) socket.emit('pong');
  expect(heartbeat.roundTripMs).toBe(200);
});

test('after three quick pings there is one each 10 s, and a socket that misses one is dropped', () => {
  const { socket, onBeat, answerAfter } = beating();
  for (const ms of [0, 250, 250]) answerAfter(ms);
  vi.advanceTimersByTime(9_999);
  expect([socket.ping.mock.calls.length, onBeat.mock.calls.length]).toEqual([3, 0]);
  vi.advanceTimersByTime(5_000);
  expect([socket.ping.mock.calls.length, onBeat.mock.calls.length]).toEqual([4, 1]);
  expect(socket.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(socket.terminate).toHaveBeenCalled();
});

test('a socket that has closed leaves no timer', () => {
  beating().socket.emit('close');
  expect(vi.getTimerCount()).toBe(0);
});
