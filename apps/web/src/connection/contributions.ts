import type { Command } from '@standoff/protocol';
import { recall, remember } from './storage.ts';
import { randomHex } from './tokens.ts';

const KEY = 'contributions';
const DEALS_KEPT = 100;

/** `COMMITMENT:RANDOMNESS`, the latest last. */
function kept(): string[] {
  return recall(KEY)?.split(' ') ?? [];
}

/** What this device added to a deal, if it was shown this commitment before the match. */
export function contributedTo(commitment: string): string | undefined {
  return kept()
    .find((pair) => pair.startsWith(`${commitment}:`))
    ?.split(':')[1];
}

/** This device's randomness for a deal. It is kept, to be looked for in the match's replay. */
function randomnessFor(commitment: string): string {
  const earlier = contributedTo(commitment);
  if (earlier) return earlier;
  const randomness = randomHex(16);
  remember(KEY, [...kept(), `${commitment}:${randomness}`].slice(-DEALS_KEPT).join(' '));
  return randomness;
}

export function contribution(commitment: string): Command {
  return { type: 'contribute', commitment, randomness: randomnessFor(commitment) };
}
