import type { Connection } from './connection.ts';

/** A third more than the way out should take, for a connection that wavers. */
const SHARE_OF_ROUND_TRIP = 2 / 3;
/** Under a frame of a screen, a difference is not worth a delay. */
const UNNOTICED_MS = 16;

/** How long before its arrival a connection's tap may be believed to have been made. */
export function allowanceOf({ roundTripMs }: Connection, mostMs: number): number {
  return Math.min(mostMs, Math.round(roundTripMs * SHARE_OF_ROUND_TRIP));
}

/** How long ago a tap is believed to have been made. One that does not say was made just now. */
export function ageOf(claimedAt: number | undefined, now: number, allowance: number): number {
  return Math.min(allowance, Math.max(0, Math.round(now - (claimedAt ?? now))));
}

/** How long a connection waits for a reveal, so that it has it when the slowest one does. */
export function headStartOf(
  { roundTripMs }: Connection,
  slowestRoundTripMs: number,
  mostMs: number,
): number {
  const headStart = Math.min(mostMs, (slowestRoundTripMs - roundTripMs) / 2);
  return headStart < UNNOTICED_MS ? 0 : headStart;
}
