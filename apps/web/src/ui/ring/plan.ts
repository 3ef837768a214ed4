import type { Seat } from '@standoff/rules';
import type { Point } from './geometry.ts';

/** Where things are on the ring, in pixels. */
export interface RingPlan {
  /** The centre of a seat's head. */
  placeOf(seat: Seat): Point;
  readonly places: readonly Point[];
  readonly middle: Point;
  /** The width of a head. */
  readonly disc: number;
  /** Each seat is a whole puppet, and not only a face. */
  readonly hasFigures: boolean;
}

export interface Aim {
  readonly from: Seat;
  /** May be the shooter's own seat. Null draws the gun alone, lowered. */
  readonly at: Seat | null;
  /** Tells apart the guns of a player who has two. */
  readonly gun?: number;
  /** `taut` is cocked or about to fire; `spent` has fired, or cannot. */
  readonly state?: 'aiming' | 'taut' | 'firing' | 'spent';
  /** With no target, it is held up and not lowered. */
  readonly isRaised?: boolean;
  /** On whole figures, its line goes to the target's hat and not their coat. */
  readonly isAtHat?: boolean;
  /** What becomes of a shot that does not hit. */
  readonly ends?: 'stopped' | 'returned' | undefined;
}

/** In heads, from the centre of a figure's head down to the middle of its coat. */
const COAT_DROP = 0.9;

/** Where hands and guns reach a seat: its coat, or failing that its face. */
export function chestOf({ placeOf, disc, hasFigures }: RingPlan, seat: Seat): Point {
  const { x, y } = placeOf(seat);
  return { x, y: hasFigures ? y + COAT_DROP * disc : y };
}
