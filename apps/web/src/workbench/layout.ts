import { range } from '@standoff/rules';
import type { Size } from '../ui/ring/geometry.ts';

export const deviceSizes = {
  stage: { width: 1280, height: 720 },
  phone: { width: 375, height: 667 },
};

export const GAP = 10;
export const CAPTION_HEIGHT = 30;
/** Any narrower, a phone cannot be read, so the panel scrolls instead. */
const LEAST_WIDTH = 150;

/** The widest at which all the phones fit, over every number of columns. */
export function phoneWidth(count: number, room: Size): number {
  const { width, height } = deviceSizes.phone;
  const share = (length: number, parts: number): number => (length + GAP) / parts - GAP;
  const widths = range(1, count).map((columns) => {
    const rowHeight = share(room.height, Math.ceil(count / columns)) - CAPTION_HEIGHT;
    return Math.min(width, share(room.width, columns), (rowHeight * width) / height);
  });
  return Math.floor(Math.max(LEAST_WIDTH, ...widths));
}

/** Spreads the phones over as few rows as they need, so that the last row is not nearly empty. */
export function evenColumns(count: number, width: number, room: Size): number {
  const most = Math.max(1, Math.floor((room.width + GAP) / (width + GAP)));
  return Math.ceil(count / Math.ceil(count / most));
}
