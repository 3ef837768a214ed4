import { at, clockwiseFrom, type Seat } from '../../engine/index.ts';
import type { CardId } from './cards.ts';

/** What a card leaves with its owner for the rest of the round. */
export type Boon = 'deflector' | 'cloak' | 'mirror' | 'deadman' | 'plasma';

export type Face = 'down' | 'up' | 'hacked';

export interface Downfall {
  /** `mirror` is their own shot, turned back. */
  readonly cause: 'shot' | 'mirror' | 'deadman' | 'roulette';
  /** The shooters, or the owners of the card that did it. */
  readonly by: readonly Seat[];
}

export interface Cowboy {
  readonly alive: boolean;
  readonly downfall: Downfall | null;
  /** Oldest first. */
  readonly hand: readonly CardId[];
  readonly aim: Seat | null;
  readonly bullet: boolean;
  readonly boons: readonly Boon[];
  readonly played: { readonly card: CardId; readonly face: Face } | null;
}

/** The living, clockwise from the seat after this one, which itself comes last. */
export function livingAfter(cowboys: readonly { readonly alive: boolean }[], seat: Seat): Seat[] {
  return clockwiseFrom(seat + 1, cowboys.length).filter((each) => at(cowboys, each).alive);
}

export function nextLiving(cowboys: readonly Cowboy[], seat: Seat): Seat {
  return at(livingAfter(cowboys, seat), 0);
}

/** Whoever has not aimed aims at the next living player. */
export function targetOf(cowboys: readonly Cowboy[], seat: Seat): Seat {
  return at(cowboys, seat).aim ?? nextLiving(cowboys, seat);
}
