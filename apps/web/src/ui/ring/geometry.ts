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
  /** The room that each of those seats has for its name. */
  readonly labelWidths: readonly number[];
}

/** A seat's box, in discs: the disc, with a name and a caption under it. */
const SEAT = { above: 0.62, below: 1.2, width: 1.55, widest: 2.6 };
const SMALLEST_DISC = 24;
/** In pixels. Names stop shrinking before discs do, so on a small ring they need more than a disc. */
const NAME_WIDTH = 56;
const TAP_WIDTH = 48;
const SAMPLES = 240;

/** The largest ring on which no two seats touch. */
export function layOutRing(count: number, size: Size, scale = 1): RingLayout {
  const largest = scale * Math.min(size.height / 5.6, size.width / 5.4);
  for (let disc = Math.floor(largest); ; disc--) {
    const places = placeSeats(count, size, disc);
    const gaps = places.map((place) => gapBeside(place, places, disc));
    if (Math.min(...gaps) >= Math.max(SEAT.width * disc, TAP_WIDTH) || disc <= SMALLEST_DISC) {
      const widest = Math.max(SEAT.widest * disc, NAME_WIDTH * 1.3);
      const labelWidths = places.map(
        ({ x }, index) => Math.min(widest, at(gaps, index), 2 * x, 2 * (size.width - x)) - 2,
      );
      return { places, disc, labelWidths };
    }
  }
}

/** Evenly round an oval, which squares off towards the corners as the table fills. */
function placeSeats(count: number, { width, height }: Size, disc: number): Point[] {
  const margin = Math.max(
    NAME_WIDTH,
    disc * (width > height * 1.5 ? SEAT.widest : SEAT.width + 0.15),
  );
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

/** The distance across to the nearest seat that shares any height with this one. */
function gapBeside(place: Point, places: readonly Point[], disc: number): number {
  const seatHeight = disc * (SEAT.above + SEAT.below - 0.12);
  const level = places.filter(
    (other) => other !== place && Math.abs(other.y - place.y) < seatHeight,
  );
  return Math.min(...level.map((other) => Math.abs(other.x - place.x)));
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function towards(from: Point, to: Point, far: number): Point {
  const share = far / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
