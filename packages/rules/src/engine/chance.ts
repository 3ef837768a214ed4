import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { ZodType } from 'zod';
import { at } from './seats.ts';

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  pick<V>(items: readonly V[]): V;
  shuffle<V>(items: readonly V[]): V[];
}

/** One kind of random draw: how it is made, and how to check a result that a script supplies. */
export interface Dealer<D> {
  readonly shape: ZodType<D>;
  draw(random: Random): D;
  /** Why a script's deal is impossible, or null if it is possible. */
  flaw(deal: D): string | null;
}

/** A 256-bit seed, in hex, from any text. A live table draws its own from the system. */
export function seedFrom(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

const BLOCK_BYTES = 64;
const WORD_VALUES = 2 ** 32;

/** One of a seed's numbered, independent ChaCha20 streams. */
export function randomStream(seed: string, stream = 0): Random {
  const key = hexToBytes(seed);
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, stream, true);
  const zeros = new Uint8Array(BLOCK_BYTES);
  const block = new Uint8Array(BLOCK_BYTES);
  const words = new DataView(block.buffer);
  let bytesRead = 0;

  function word(): number {
    const offset = bytesRead % BLOCK_BYTES;
    if (offset === 0) chacha20(key, nonce, zeros, block, bytesRead / BLOCK_BYTES);
    bytesRead += 4;
    return words.getUint32(offset, true);
  }

  function int(min: number, max: number): number {
    const span = max - min + 1;
    if (span < 1) throw new RangeError(`no whole number from ${min} to ${max}`);
    // Words past the last whole multiple of the span would favour the low numbers.
    const limit = WORD_VALUES - (WORD_VALUES % span);
    let drawn = word();
    while (drawn >= limit) drawn = word();
    return min + (drawn % span);
  }

  function shuffle<V>(items: readonly V[]): V[] {
    const left = [...items];
    return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
  }

  return {
    int,
    shuffle,
    fraction: () => word() / WORD_VALUES,
    pick: (items) => at(items, int(0, items.length - 1)),
  };
}

/** Whether all of `cards` could have come out of `deck`, counting copies. */
export function drawnFrom<Card>(cards: readonly Card[], deck: readonly Card[]): boolean {
  const left = [...deck];
  return cards.every((card) => {
    const index = left.indexOf(card);
    if (index >= 0) left.splice(index, 1);
    return index >= 0;
  });
}
