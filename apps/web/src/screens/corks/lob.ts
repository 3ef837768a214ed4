import { type HeldGun, muzzleOf } from '../../ui/puppet/joints.ts';
import type { Point } from '../../ui/ring/geometry.ts';

/** A cork's way from a muzzle to a head. */
export interface Lob {
  readonly gun: HeldGun;
  readonly start: Point;
  readonly end: Point;
  /** How far its middle is above the straight line. */
  readonly rise: number;
}

/** In a puppet's units. */
const BROW = { x: 14, y: -44 };
const MOST_RISE = 150;
/** From this close, the gun is simply in the target's face. */
const POINT_BLANK = 200;
const POINT_BLANK_DEGREES = 28;

/** Everyone stands in one row, so a cork is lobbed over those between. Both points are heads. */
export function lobBetween(shooter: Point, target: Point, scale: number): Lob {
  const side = target.x > shooter.x ? 1 : -1;
  const distance = Math.abs(target.x - shooter.x) / scale;
  const rise = distance < POINT_BLANK ? 0 : Math.min(MOST_RISE, distance / 3.5);
  const elevation = Math.max(POINT_BLANK_DEGREES, (Math.atan2(4 * rise, distance) * 180) / Math.PI);
  const gun = { side, degrees: side === 1 ? -elevation : 180 + elevation } as const;
  const muzzle = muzzleOf(gun);
  return {
    gun,
    start: { x: shooter.x + muzzle.x * scale, y: shooter.y + muzzle.y * scale },
    end: { x: target.x - side * BROW.x * scale, y: target.y + BROW.y * scale },
    rise: rise * scale,
  };
}
