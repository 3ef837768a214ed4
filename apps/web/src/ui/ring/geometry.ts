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
/** In pixels. Words stop shrinking before discs do, so on a small ring they set a seat's size. */
const NAME_WIDTH = 70;
const WORDS_HEIGHT = 21;
/** In discs: from the centre of a disc down to the middle of its name. */
const NAME_DROP = 0.64;
/** An oval wastes its corners. Rather than shrink discs below this, a crowd sits along the edges. */
const SMALLEST_OVAL_DISC = 32;
const CROWD = 9;
const SAMPLES = 240;

/** The largest ring on which no two seats touch. */
export function layOutRing(count: number, size: Size, scale = 1): RingLayout {
  const largest = scale * Math.min(size.height / 5.6, size.width / 5.4);
  for (let disc = Math.floor(largest); ; disc--) {
    const isCramped = count >= CROWD && disc < SMALLEST_OVAL_DISC;
    const places = (isCramped ? placeAlongEdges : placeRoundOval)(count, size, disc);
    const gaps = places.map((place) => gapBeside(place, places, disc));
    if (Math.min(...gaps) >= seatWidth(disc) || disc <= SMALLEST_DISC) {
      const widest = Math.max(SEAT.widest * disc, NAME_WIDTH * 1.3);
      const labelWidths = places.map(
        ({ x }, index) =>
          Math.min(widest, Math.max(at(gaps, index), NAME_WIDTH), 2 * x, 2 * (size.width - x)) - 2,
      );
      return { places, disc, labelWidths };
    }
  }
}

function seatWidth(disc: number): number {
  return Math.max(SEAT.width * disc, NAME_WIDTH);
}

function seatHeight(disc: number): number {
  return SEAT.above * disc + Math.max(SEAT.below * disc, NAME_DROP * disc + WORDS_HEIGHT);
}

/** Evenly round an oval, which squares off towards the corners as the table fills. */
function placeRoundOval(count: number, { width, height }: Size, disc: number): Point[] {
  const margin = Math.max(
    NAME_WIDTH,
    disc * (width > height * 1.5 ? SEAT.widest : SEAT.width + 0.15),
  );
  const radiusY = (height - seatHeight(disc)) / 2;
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

/** Three along the bottom, three or four along the top, and the rest up the two sides. */
function placeAlongEdges(count: number, { width, height }: Size, disc: number): Point[] {
  const onTop = count % 2 === 0 ? 3 : 4;
  const onEachSide = (count - 3 - onTop) / 2;
  const rise = (height - seatHeight(disc)) / (onEachSide + 1);
  const heightOf = (row: number): number => disc * SEAT.above + (onEachSide + 1 - row) * rise;
  const across = width / 4;
  const bottom = (place: number): Point => ({ x: width / 2 + place * across, y: heightOf(0) });
  const side = (x: number): Point[] => range(1, onEachSide).map((row) => ({ x, y: heightOf(row) }));
  const top = allSeats(onTop).map((place) => ({
    x: width / 2 + (place - (onTop - 1) / 2) * across,
    y: heightOf(onEachSide + 1),
  }));
  const inset = seatWidth(disc) / 2;
  const right = side(width - inset).toReversed();
  return [bottom(0), bottom(-1), ...side(inset), ...top, ...right, bottom(1)];
}

export function spreadAlong(outline: readonly Point[], count: number): Point[] {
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
  const reach = seatHeight(disc) - 0.12 * disc;
  const level = places.filter((other) => other !== place && Math.abs(other.y - place.y) < reach);
  return Math.min(...level.map((other) => Math.abs(other.x - place.x)));
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function towards(from: Point, to: Point, far: number): Point {
  const share = far / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
