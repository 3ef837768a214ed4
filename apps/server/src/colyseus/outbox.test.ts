import { expect, onTestFinished, test, vi } from 'vitest';
import { Outbox } from './outbox.ts';

function outboxAndWrites() {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const writes = [];
  const outbox = new Outbox((frames) => writes.push(frames.map(String)));
  const push = (...texts) => texts.map((text) => outbox.push(Buffer.from(text)));
  return { outbox, writes, push };
}

test('what is sent together goes out in one write', async () => {
  const { writes, push } = outboxAndWrites();
  push('a', 'b');
  await vi.advanceTimersByTimeAsync(0);
  expect(writes).toEqual([['a', 'b']]);
});

test('a hold keeps frames back, in order, and is not made longer by another', async () => {
  const { outbox, writes, push } = outboxAndWrites();
  outbox.hold(100);
  push('a');
  await vi.advanceTimersByTimeAsync(99);
  outbox.hold(100);
  push('b');
  expect(writes).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(writes).toEqual([['a', 'b']]);
});

test('what can wait goes 20 to 60 ms late, or at once with a frame that cannot', async () => {
  const { outbox, writes, push } = outboxAndWrites();
  const pushIdly = (text) => {
    outbox.canWait = true;
    push(text);
    outbox.canWait = false;
  };
  pushIdly('a');
  await vi.advanceTimersByTimeAsync(19);
  expect(writes).toEqual([]);
  await vi.advanceTimersByTimeAsync(41);
  expect(writes).toEqual([['a']]);
  pushIdly('b');
  push('c');
  await vi.advanceTimersByTimeAsync(0);
  expect(writes).toEqual([['a'], ['b', 'c']]);
});

test('what can wait does not cut a hold short', async () => {
  const { outbox, writes, push } = outboxAndWrites();
  outbox.canWait = true;
  push('a');
  outbox.hold(100);
  await vi.advanceTimersByTimeAsync(99);
  expect(writes).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(writes).toEqual([['a']]);
});

test('one of a crowd is served 20 to 60 ms late', async () => {
  const { outbox, writes, push } = outboxAndWrites();
  outbox.yields = true;
  push('a');
  await vi.advanceTimersByTimeAsync(19);
  expect(writes).toEqual([]);
  await vi.advanceTimersByTimeAsync(41);
  expect(writes).toEqual([['a']]);
});
