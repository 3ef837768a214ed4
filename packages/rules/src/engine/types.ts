import type { Dealer, Random } from './chance.ts';
import type { Seat } from './seats.ts';

export type Actor = Seat | 'narrator';

export interface Typed {
  readonly type: string;
}

/** What every game's state has. */
export interface Phased<Phase = { readonly name: string }> {
  readonly phase: Phase;
  /** Moves on, in public, whenever earlier choices stop making sense. Late taps are refused by it. */
  readonly turn: number;
  /** When the phase began. */
  readonly since: number;
}

/** The types that one game is made of. All of them are plain, readonly JSON. */
export interface GameTypes {
  readonly settings: object;
  readonly state: Phased;
  readonly action: Typed;
  readonly event: Typed;
  readonly refusal: string;
  /** Tells a game's deadlines apart, if it runs several at once. */
  readonly timer: unknown;
  readonly publicView: object;
  readonly privateView: object;
}

/** All that a reducer knows of the world. */
export interface Context {
  /** Match time in milliseconds. It stands still during a pause. */
  readonly now: number;
  /** True in a script, where a rules page may fix what a live table leaves open. */
  readonly scripted: boolean;
  /** A draw that the rules page lists under "Deals", and that a script can stack. */
  deal<D>(dealer: Dealer<D>): D;
  /** Chance that only stages the game, such as the length of a warning. */
  random(): Random;
}
