import type { ApiError } from './api.ts';

/** Why a join failed. With `noSocket`, the server gave a place but its WebSocket did not open. */
export type JoinFailure = ApiError | 'noSocket';

interface Backoff {
  readonly firstMs: number;
  readonly longestMs: number;
}

/** A server that cannot be heard is probably restarting, and its players should be back at once. */
const UNHEARD: Backoff = { firstMs: 100, longestMs: 2_000 };
const UNWELL: Backoff = { firstMs: 500, longestMs: 8_000 };
const REFUSED: Backoff = { firstMs: 8_000, longestMs: 45_000 };

/** Whether the server has said no, so that asking again soon would only use up its patience. */
export function isRefusal(failure: JoinFailure | null): boolean {
  return failure !== null && backoffFor(failure) === REFUSED;
}

/**
 * How long to wait after this many failures of one kind in a row. The wait doubles each time, and
 * is partly random, so that a crowd that failed together does not come back together.
 */
export function retryDelay(failure: JoinFailure, count: number, retryAfterMs = 0): number {
  const { firstMs, longestMs } = backoffFor(failure);
  const half = Math.min(firstMs * 2 ** (count - 1), longestMs) / 2;
  const earliest = Math.max(half, retryAfterMs);
  return earliest + Math.random() * Math.max(half, retryAfterMs / 2);
}

function backoffFor(failure: JoinFailure): Backoff {
  if (failure === 'offline') return UNHEARD;
  return failure === 'unavailable' || failure === 'noSocket' ? UNWELL : REFUSED;
}
