import type { Seat } from './seats.ts';

/**
 * What a seat can be remembered for, in terms that every game shares.
 * - `hit`: their shot landed.
 * - `fell`: they were hit, wounded or eliminated.
 * - `bluffed`: they threatened a shot that never came.
 * - `dodged`: a shot at them was blocked, turned or beaten.
 * - `yielded`: they fled, or put their gun down.
 * - `targeted`: a gun was on them when it mattered.
 */
export const deedKinds = ['hit', 'fell', 'bluffed', 'dodged', 'yielded', 'targeted'] as const;
export type DeedKind = (typeof deedKinds)[number];

export interface Deed {
  readonly kind: DeedKind;
  readonly seat: Seat;
}
