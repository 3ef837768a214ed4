import { createHash, randomBytes } from 'node:crypto';
import type { Credentials } from '@standoff/protocol';

/** The hashes of a connection's tokens. The tokens themselves go no further than the join request. */
export interface Keys {
  readonly seat: string | null;
  readonly host: string | null;
  /** It has said that it will not ask for a seat. */
  readonly watching: boolean;
  /** The tunnel's address, if it came through one. A browser keeps its tokens for one address. */
  readonly via: string | null;
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** A token is random and long, so a fast hash without salt is enough. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function keysOf({ seatToken, hostToken, watching = false }: Credentials): Keys {
  const seat = seatToken ? keyOf(seatToken) : null;
  return { seat, host: hostToken ? keyOf(hostToken) : null, watching, via: null };
}

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** 192 bits, which say nothing of the seed that they came from. */
export function replayIdFrom(seed: string): string {
  return keyOf(`replay ${seed}`).slice(0, 32);
}
