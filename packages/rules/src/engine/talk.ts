import type { Seat } from './seats.ts';

/** One of a game's `lines`, perhaps aimed at a seat; or chat, which no bot understands. */
export type Words =
  { readonly line: string; readonly to?: Seat | undefined } | { readonly text: string };

/** Table talk is in a match's log so that bots and replays have it. It changes nothing else. */
export interface Remark {
  readonly type: 'say';
  readonly seat: Seat;
  readonly words: Words;
}

/** A line whose id ends in `To` is said to or of one seat, and needs a `to`. */
export function isAddressed(line: string): boolean {
  return line.endsWith('To');
}
