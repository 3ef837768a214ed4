import { createCipheriv } from 'node:crypto';
import { expect, it } from 'vitest';
import { expectEven } from '../testing/evenness.ts';
import { drawnFrom, randomStream, range, seedFrom } from './index.ts';

const draws = (count, draw) => range(1, count).map(() => draw());
const words = (random, count) => draws(count, () => random.int(0, 2 ** 32 - 1));

it("an all-zero seed gives ChaCha20's keystream for the all-zero key and nonce", () => {
  const first = words(randomStream('00'.repeat(32)), 4);
  expect(first).toEqual([0xade0b876, 0x903df1a0, 0xe56a5d40, 0x28bd8653]);
});

it("a numbered stream matches Node's own ChaCha20 across several blocks", () => {
  const seed = seedFrom('any seed');
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(7, 4);
  const cipher = createCipheriv('chacha20', Buffer.from(seed, 'hex'), counterAndNonce);
  const bytes = cipher.update(Buffer.alloc(200));
  expect(words(randomStream(seed, 7), 50)).toEqual(
    range(0, 49).map((n) => bytes.readUInt32LE(n * 4)),
  );
});

it('whole numbers are even, even over a span that does not divide a word', () => {
  const random = randomStream(seedFrom('numbers'));
  expectEven(
    draws(6_000, () => random.int(1, 6)),
    6,
  );
  const third = 2 ** 30;
  expectEven(
    draws(3_000, () => Math.floor(random.int(0, 3 * third - 1) / third)),
    3,
  );
});

it('a shuffle gives every order equally often', () => {
  const random = randomStream(seedFrom('orders'));
  expectEven(
    draws(12_000, () => random.shuffle([1, 2, 3, 4]).join()),
    24,
  );
});

it('picking from nothing is an error', () => {
  expect(() => randomStream(seedFrom('')).pick([])).toThrow(RangeError);
});

it('cards cannot come from a deck that has too few copies', () => {
  expect(drawnFrom([1, 1], [1, 2, 1])).toBe(true);
  expect(drawnFrom([2, 2], [1, 2, 1])).toBe(false);
});
