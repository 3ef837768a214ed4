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

test('one of a crowd is served 20 to 60 ms late', async () => {
  const { outbox, writes, push } = outboxAndWrites();
  outbox.yields = true;
  push('a');
  await vi.advanceTimersByTimeAsync(19);
  expect(writes).toEqual([]);
  await vi.advanceTimersByTimeAsync(41);
  expect(writes).toEqual([['a']]);
});
