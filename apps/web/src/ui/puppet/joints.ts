// In the puppet's own units: its head is 100 across, and centred on the origin.

export type Side = -1 | 1;

export interface HeldGun {
  readonly side: Side;
  /** Where it points, clockwise from the right of the screen. */
  readonly degrees: number;
  readonly isFiring?: boolean;
}

export const SHOULDER = { x: 25, y: 57 };
export const ARM_LENGTH = 46;
export const GUN_SCALE = 0.78;
/** From the hand to the muzzle, along the barrel and across it. */
const BARREL = { length: 58 * GUN_SCALE, rise: 14 * GUN_SCALE };

/** Beyond these the wrist does the turning, so that a gun never hides its owner's face or name. */
const HIGHEST = -30;
const LOWEST = 40;
const ACROSS_THE_BODY = 125;

/** The turn of each joint, as if the arm were the right one. */
export function jointsOf({ side, degrees }: HeldGun): { shoulder: number; wrist: number } {
  const turn = side === 1 ? degrees : 180 - degrees;
  const outward = turn - 360 * Math.round(turn / 360);
  const crosses = Math.abs(outward) > ACROSS_THE_BODY;
  const shoulder = crosses ? outward : Math.min(LOWEST, Math.max(HIGHEST, outward));
  return { shoulder, wrist: outward - shoulder };
}

export function muzzleOf(gun: HeldGun): { x: number; y: number } {
  const { shoulder, wrist } = jointsOf(gun);
  const [arm, barrel] = [shoulder, shoulder + wrist].map((turn) => (turn * Math.PI) / 180) as [
    number,
    number,
  ];
  const rise = Math.abs(shoulder + wrist) > 100 ? -BARREL.rise : BARREL.rise;
  const x = ARM_LENGTH * Math.cos(arm) + BARREL.length * Math.cos(barrel) + rise * Math.sin(barrel);
  const y = ARM_LENGTH * Math.sin(arm) + BARREL.length * Math.sin(barrel) - rise * Math.cos(barrel);
  return { x: gun.side * (SHOULDER.x + x), y: SHOULDER.y + y };
}
