import { distance, type Point, towards } from './geometry.ts';

/** A line of fire, seen from its gun: along the x axis, in hundredths of a disc. */
export interface Trajectory {
  /** The gun's heading on the screen. */
  readonly degrees: number;
  readonly grip: number;
  readonly muzzle: number;
  /** The line is a curve through this control point, on the x axis. */
  readonly bend: number;
  readonly tip: Point;
  readonly tipDegrees: number;
}

export const GUN_LENGTH = 66;
export const DISC_EDGE = 56;
/** A seat's name and caption hang this much further below it. */
const LABEL_DEPTH = 56;
const ARROW_ROOM = 24;
const SHORTEST_GUN = 30;
/** In pixels. On a smaller disc, lines need help to be seen. */
export const SMALL_DISC = 42;
/** In small discs. Between seats any nearer, a straight line would be all gun and arrowhead. */
const NEAR = 2.7;

interface Table {
  readonly places: readonly Point[];
  readonly middle: Point;
  readonly disc: number;
}

export function trajectory(from: Point, to: Point, table: Table): Trajectory {
  const control = controlPoint(from, to, table);
  const scale = 100 / table.disc;
  const degrees = degreesTo(from, control);

  // Between near neighbours the labels are overlapped first, and then the gun shrinks.
  const length = distance(from, control) + distance(control, to);
  const room = length * scale - 2 * DISC_EDGE - ARROW_ROOM;
  const [pastOwn, pastTheirs] = [labelToClear(from, control), labelToClear(to, control)];
  const share = Math.max(0, Math.min(1, (room - GUN_LENGTH) / (pastOwn + pastTheirs || 1)));
  const grip = DISC_EDGE + pastOwn * share;
  const muzzle = grip + Math.max(SHORTEST_GUN, Math.min(GUN_LENGTH, room));

  const end = towards(to, control, (DISC_EDGE + pastTheirs * share) / scale);
  const swerve = ((degreesTo(from, end) - degrees) * Math.PI) / 180;
  const reach = distance(from, end) * scale;
  return {
    degrees,
    grip,
    muzzle,
    bend: Math.max(muzzle, distance(from, control) * scale),
    tip: { x: reach * Math.cos(swerve), y: reach * Math.sin(swerve) },
    tipDegrees: degreesTo(control, to) - degrees,
  };
}

/** Halfway along; or, if the seats are near or someone sits in the way, drawn in towards the middle of the table. */
export function controlPoint(from: Point, to: Point, { places, middle, disc }: Table): Point {
  const length = distance(from, to);
  const halfway = towards(from, to, length / 2);
  const isInTheWay = (place: Point): boolean => {
    const body = { x: place.x, y: place.y + disc * 0.3 };
    const along = distance(from, body);
    return along < length && distance(towards(from, to, along), body) < disc * 0.95;
  };
  const isBlocked = places.some((place) => place !== from && place !== to && isInTheWay(place));
  const isCramped = disc < SMALL_DISC && length < NEAR * disc;
  if (!isBlocked && !isCramped) return halfway;
  return towards(halfway, middle, Math.min(disc * 2.8, distance(halfway, middle) * 1.2));
}

function labelToClear(seat: Point, toward: Point): number {
  const downward = Math.max(0, (toward.y - seat.y) / (distance(seat, toward) || 1));
  return LABEL_DEPTH * downward;
}

export function degreesTo(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** The same direction as `degrees`, reached from `previous` by the shorter way round. */
export function nearestTurn(previous: number, degrees: number): number {
  return degrees + 360 * Math.round((previous - degrees) / 360);
}
