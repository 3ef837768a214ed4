import type { Move, Pace, Phase } from '../peers/duel.ts';

/** Called whenever a seat's client has a new state to draw. */
export type See = (seat: number, phase: Phase, energy: number) => void;

/** The two clients of one room. */
export interface Pair {
  start(): void;
  lock(seat: number, move: Move): void;
  close(): void;
}

export type OpenPair = (url: string, pace: Pace, see: See) => Promise<Pair>;

export const SEATS = [0, 1];
