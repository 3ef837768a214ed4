import { allSeats, at, range } from '@standoff/rules';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface RingLayout {
  /** The centre of each disc, clockwise from the bottom. */
  readonly places: readonly Point[];
  /** A disc's diameter. Everything else on the ring is sized from it. */
  readonly disc: number;
  /** The room that one seat has for its name. */
  readonly labelWidth: number;
}

/** A seat's box, in discs: the disc, with a name and a caption under it. */
const SEAT = { above: 0.62, below: 1.2, width: 1.55, widest: 2.6 };
const SMALLEST_DISC = 24;
const SAMPLES = 240;

/** The largest ring on which no two seats touch. */
export function layOutRing(count: number, size: Size, scale = 1): RingLayout {
  const largest = scale * Math.min(size.height / 5.6, size.width / 5.4);
  for (let disc = Math.floor(largest); ; disc--) {
    const places = placeSeats(count, size, disc);
    const room = Math.min(SEAT.widest, narrowestGap(places, disc) / disc);
    if (room >= SEAT.width || disc <= SMALLEST_DISC) {
      const edges = places.map(({ x }) => 2 * Math.min(x, size.width - x));
      return { places, disc, labelWidth: Math.min(room * disc, ...edges) - 2 };
    }
  }
}

/** Evenly round an oval, which squares off towards the corners as the table fills. */
function placeSeats(count: number, { width, height }: Size, disc: number): Point[] {
  const margin = disc * (width > height * 1.5 ? SEAT.widest : SEAT.width + 0.15);
  const radiusY = (height - disc * (SEAT.above + SEAT.below)) / 2;
  const radiusX = Math.min((width - margin) / 2, radiusY * (1.7 + count / 10));
  const roundness = 2 / (2 + Math.max(0, count - 5) * 0.35);
  const bend = (value: number): number => Math.sign(value) * Math.abs(value) ** roundness;
  const outline = range(0, SAMPLES).map((step) => {
    const angle = (2 * Math.PI * step) / SAMPLES;
    return {
      x: width / 2 - radiusX * bend(Math.sin(angle)),
      y: disc * SEAT.above + radiusY * (1 + bend(Math.cos(angle))),
    };
  });
  // With an odd count nobody sits at the very top, so the ring is stretched to reach it.
  const places = spreadAlong(outline, count);
  const floor = disc * SEAT.above + 2 * radiusY;
  const stretch = count > 1 ? (2 * radiusY) / (floor - Math.min(...places.map(({ y }) => y))) : 1;
  return places.map(({ x, y }) => ({ x, y: floor - (floor - y) * stretch }));
}

function spreadAlong(outline: readonly Point[], count: number): Point[] {
  let length = 0;
  const travelled = outline.map((point, index) => {
    length += distance(outline[index - 1] ?? point, point);
    return length;
  });
  return allSeats(count).map((seat) => {
    const goal = (length * seat) / count;
    const index = Math.max(
      1,
      travelled.findIndex((far) => far >= goal),
    );
    const [from, to] = [at(outline, index - 1), at(outline, index)];
    return towards(from, to, goal - at(travelled, index - 1));
  });
}

/** The least distance across between two seats that share any height. */
function narrowestGap(places: readonly Point[], disc: number): number {
  const seatHeight = disc * (SEAT.above + SEAT.below - 0.12);
  const gaps = places.flatMap((one, index) =>
    places
      .slice(index + 1)
      .filter((other) => Math.abs(other.y - one.y) < seatHeight)
      .map((other) => Math.abs(other.x - one.x)),
  );
  return Math.min(...gaps);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function towards(from: Point, to: Point, far: number): Point {
  const share = far / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
