import type { Seat } from '@standoff/rules';
import { type HeldGun, muzzleOf, type Side } from '../puppet/joints.ts';
import { distance, type Point, towards } from './geometry.ts';
import { type Aim, chestOf, type RingPlan } from './plan.ts';
import { controlPoint, degreesTo } from './trajectory.ts';

/** How a whole figure holds one gun, and the curve from its muzzle to a dot on its target's coat. */
export interface SightLine {
  readonly aim: Aim;
  readonly gun: HeldGun;
  readonly curve: { readonly from: Point; readonly control: Point; readonly to: Point } | null;
}

/** In heads, from the middle of the coat. They are taken in turn, and then again. */
const DOTS = [
  [0, 0],
  [-0.2, 0.08],
  [0.2, 0.08],
  [-0.14, -0.16],
  [0.14, -0.16],
  [0, 0.2],
] as const;
const LOWERED_DEGREES = 58;
const RAISED_DEGREES = -12;
const AT_OWN_HEAD_DEGREES = -118;
const AT_OWN_HAT_DEGREES = -92;
/** In heads, from the centre of a head up to the crown of its hat. */
const HAT_RISE = 0.52;

export function sightLines(
  aims: readonly Aim[],
  plan: RingPlan,
  isDown: (seat: Seat) => boolean,
): SightLine[] {
  return aims.map((aim) => {
    const side = sideOf(aim, aims, plan);
    const isFiring = aim.state === 'firing';
    if (aim.at === null || aim.at === aim.from) {
      const idle = aim.isRaised ? RAISED_DEGREES : LOWERED_DEGREES;
      const own = aim.isAtHat ? AT_OWN_HAT_DEGREES : AT_OWN_HEAD_DEGREES;
      const turn = aim.at === null ? idle : own;
      return { aim, gun: { side, degrees: side === 1 ? turn : 180 - turn, isFiring }, curve: null };
    }
    const place = plan.placeOf(aim.from);
    const to = dotOf(aim, aim.at, aims, plan);
    const muzzleFor = (degrees: number): Point => {
      const { x, y } = muzzleOf({ side, degrees });
      return { x: place.x + (x * plan.disc) / 100, y: place.y + (y * plan.disc) / 100 };
    };
    const bend = bendOf(place, plan.placeOf(aim.at), plan);
    const rough = degreesTo(chestOf(plan, aim.from), bend ?? to);
    // From the hand the heading is a little different, unless the target is too near to tell.
    const isFar = distance(muzzleFor(rough), bend ?? to) > plan.disc;
    const degrees = isFar ? degreesTo(muzzleFor(rough), bend ?? to) : rough;
    // The fallen hold no gun, and a line from thin air would belong to nobody.
    const from = isDown(aim.from) ? chestOf(plan, aim.from) : muzzleFor(degrees);
    const control = bend ?? towards(from, to, distance(from, to) / 2);
    return { aim, gun: { side, degrees, isFiring }, curve: { from, control, to } };
  });
}

/** The arm nearer the target. Of two guns, each takes the arm on its own side of the other. */
function sideOf(aim: Aim, aims: readonly Aim[], { placeOf, middle }: RingPlan): Side {
  const reach = ({ at, from }: Aim): number =>
    (at === null || at === from ? middle : placeOf(at)).x;
  const other = aims.find((each) => each !== aim && each.from === aim.from);
  const lean = reach(aim) - (other ? reach(other) : placeOf(aim.from).x);
  if (other && lean === 0) return aim.gun === 1 ? -1 : 1;
  return (Math.abs(lean) < 1 ? middle.x - reach(aim) : lean) < 0 ? -1 : 1;
}

function dotOf(aim: Aim, target: Seat, aims: readonly Aim[], plan: RingPlan): Point {
  const order = aims.filter(({ at }) => at === target).indexOf(aim);
  const [across, down] = DOTS[order % DOTS.length] ?? [0, 0];
  const head = plan.placeOf(target);
  const { x, y } = aim.isAtHat
    ? { ...head, y: head.y - HAT_RISE * plan.disc }
    : chestOf(plan, target);
  return { x: x + across * plan.disc, y: y + down * plan.disc };
}

/** Null unless somebody stands in the way, and the line must go round by the middle. */
function bendOf(from: Point, to: Point, plan: RingPlan): Point | null {
  const drop = 0.7 * plan.disc;
  const middle = { x: plan.middle.x, y: plan.middle.y - drop };
  const control = controlPoint(from, to, { ...plan, middle });
  const isStraight = distance(control, towards(from, to, distance(from, to) / 2)) < 1;
  return isStraight ? null : { x: control.x, y: control.y + drop };
}
