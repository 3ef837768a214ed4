import { allSeats, at, range } from '@standoff/rules';
import { type Point, type RingLayout, type Size, spreadAlong } from './geometry.ts';

/** A whole figure's box, in heads: a hat above the head's centre, and a coat and two labels below. */
const FIGURE = { above: 0.8, below: 2.12, width: 2.1 };
const HEIGHT = FIGURE.above + FIGURE.below;
/** In pixels. With smaller heads than this, faces alone are easier to read. */
const SMALLEST_HEAD = 38;
const SAMPLES = 120;

/** The largest ring of whole figures that fits, or null if none does. Nobody stands with their back to us. */
export function layOutFigures(count: number, size: Size): RingLayout | null {
  const largest = Math.min(size.height / (count > 4 ? 5.3 : 4.9), size.width / 7);
  for (let disc = Math.floor(largest); disc >= SMALLEST_HEAD; disc--) {
    const places = placeFigures(count, size, disc);
    const gaps = places.map((place) => gapBeside(place, places, disc));
    const labelWidths = gaps.map((gap) => Math.min(gap - 2, 2.6 * disc));
    if (Math.min(...gaps) >= FIGURE.width * disc) return { places, disc, labelWidths };
  }
  return null;
}

/** What is at stake lies on the floor, in front of anyone who stands at the back in the centre. */
export function floorMiddle(count: number, { width, height }: Size, disc: number): Point {
  const clear = count % 2 === 1 ? (HEIGHT + 0.95) * disc : 0;
  return { x: width / 2, y: Math.max(height * 0.54, clear) };
}

function placeFigures(count: number, { width, height }: Size, disc: number): Point[] {
  const depth = height - HEIGHT * disc;
  const radiusX = Math.min(width / 2 - 1.45 * disc, (2.9 + 0.6 * count) * disc);
  const roundness = count > 7 ? 0.6 : 0.85;
  const bend = (value: number): number => Math.sign(value) * Math.abs(value) ** roundness;
  // Measured in boxes, so that figures are as far apart up the sides as along the rows.
  const squash = FIGURE.width / HEIGHT;
  const outline = range(0, SAMPLES).map((step) => {
    const angle = (2 * Math.PI * step) / SAMPLES;
    return { x: -radiusX * bend(Math.sin(angle)), y: (squash * depth * bend(Math.cos(angle))) / 2 };
  });
  const between = spreadAlong(outline, 2 * count);
  const places = allSeats(count).map((seat) => at(between, 2 * seat + 1));
  const top = Math.min(...places.map(({ y }) => y));
  const span = Math.max(...places.map(({ y }) => y)) - top;
  return places.map(({ x, y }) => {
    const nearness = span > 1 ? (y - top) / span : 0.5;
    // Four would stand in two files, so the far pair close in, as if seen in perspective.
    const spread = count === 4 ? 0.62 + 0.66 * nearness : 1;
    const across = Math.max(-radiusX, Math.min(radiusX, x * spread));
    return { x: width / 2 + across, y: FIGURE.above * disc + depth * nearness };
  });
}

function gapBeside(place: Point, places: readonly Point[], disc: number): number {
  const level = places.filter(
    (other) => other !== place && Math.abs(other.y - place.y) < HEIGHT * disc,
  );
  return Math.min(...level.map((other) => Math.abs(other.x - place.x)));
}
