import type { Dealer, Random } from './chance.ts';
import type { Seat } from './seats.ts';

export type Actor = Seat | 'narrator';

export interface Typed {
  readonly type: string;
}

/** What every game's state has. */
export interface Phased<Phase = { readonly name: string }> {
  readonly phase: Phase;
  /**
   * Rises whenever earlier choices stop making sense. An action names its turn, so a late one can
   * be refused.
   */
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

/** What a reducer is given besides the state: the time, and chance. */
export interface Context {
  /** Match time in milliseconds. It stands still during a pause. */
  readonly now: number;
  /**
   * True in a script, where some things that vary in live play are fixed, such as a warning's
   * length.
   */
  readonly scripted: boolean;
  /** A random draw that is part of the rules, such as a shuffle. A script can supply its result. */
  deal<D>(dealer: Dealer<D>): D;
  /** Chance that is not recorded as a deal, such as the length of a warning. */
  random(): Random;
}
