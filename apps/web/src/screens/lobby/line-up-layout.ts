import type { Point } from '../../ui/ring/geometry.ts';
import { isCrowd } from '../crowd/size.ts';

// All in pixels of a 1280 by 720 screen. The origin is the middle of the floor.
const WIDTH = 1_200;
const WIDEST_SLOT = 190;
const WIDEST_PUPPET = 196;
/** A puppet's box is mostly air, so neighbours' boxes may overlap. */
const PUPPET_TO_SLOT = 1.6;
/** In a puppet's own units. In the stands, a rail hides it from the waist down. */
const PUPPET = { width: 200, headToFloor: 150, headToRail: 84 };

const STANDS = { width: 1_250, mostInARow: 16, widestSlot: 125, tallest: 288, tallestRow: 104 };
/** The board that bears the names, and how much of a puppet shows above it, in its own units. */
const RAIL = { height: 22, headroom: 138 };

export interface LineUpLayout {
  readonly rows: number;
  readonly rowHeight: number;
  readonly slot: number;
  readonly puppetWidth: number;
  /** Pixels to one of a puppet's units. */
  readonly scale: number;
  /** From the front row, which is 0. */
  rowOf(place: number): number;
  headAt(place: number): Point;
}

/** One row on the floor or, for a crowd, stands that read from the top left. */
export function layOutLineUp(places: number): LineUpLayout {
  return isCrowd(places) ? inStands(places) : inOneRow(places);
}

function inOneRow(places: number): LineUpLayout {
  const slot = Math.min(WIDEST_SLOT, WIDTH / places);
  const puppetWidth = Math.min(WIDEST_PUPPET, slot * PUPPET_TO_SLOT);
  const scale = puppetWidth / PUPPET.width;
  return {
    rows: 1,
    rowHeight: 0,
    slot,
    puppetWidth,
    scale,
    rowOf: () => 0,
    headAt: (place) => ({ x: (place - (places - 1) / 2) * slot, y: -PUPPET.headToFloor * scale }),
  };
}

function inStands(places: number): LineUpLayout {
  const rows = Math.ceil(places / STANDS.mostInARow);
  const perRow = Math.ceil(places / rows);
  const slot = Math.min(STANDS.widestSlot, STANDS.width / perRow);
  const rowHeight = Math.min(STANDS.tallestRow, STANDS.tallest / rows);
  const scale = (rowHeight - RAIL.height) / RAIL.headroom;
  const rowOf = (place: number): number => rows - 1 - Math.floor(place / perRow);

  function headAt(place: number): Point {
    const column = place % perRow;
    const inThisRow = Math.min(perRow, places - (place - column));
    return {
      x: (column - (inThisRow - 1) / 2) * slot,
      y: -rowOf(place) * rowHeight - PUPPET.headToRail * scale,
    };
  }

  return { rows, rowHeight, slot, puppetWidth: scale * PUPPET.width, scale, rowOf, headAt };
}
