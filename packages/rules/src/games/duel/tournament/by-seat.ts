// A list of plain values travels whole whenever one of them changes, but a list of rows travels a
// row at a time. So a large league's view has its locks and haunts in rows.
import { allSeats, type Seat } from '../../../engine/index.ts';
import type { Haunts, TournamentView } from './types.ts';

/** The most seats of a knockout, and of a league whose view has plain lists. */
export const SMALL_TABLE = 16;
const SEATS_A_ROW = 8;

type BySeat = Pick<TournamentView, 'locked' | 'lockedRows' | 'haunts' | 'hauntRows'>;

export function lockedView(locked: readonly boolean[]): Pick<BySeat, 'locked' | 'lockedRows'> {
  return locked.length > SMALL_TABLE ? { locked: [], lockedRows: inRows(locked) } : { locked };
}

export function hauntsView(haunts: Haunts): Pick<BySeat, 'haunts' | 'hauntRows'> {
  return haunts.length > SMALL_TABLE ? { haunts: [], hauntRows: inRows(haunts) } : { haunts };
}

export function hasLocked({ locked, lockedRows }: BySeat, seat: Seat): boolean {
  return (lockedRows ? inSeat(lockedRows, seat) : locked[seat]) === true;
}

/** Whom a seat is haunting. */
export function hauntOf({ haunts, hauntRows }: BySeat, seat: Seat): Seat | null {
  return (hauntRows ? inSeat(hauntRows, seat) : haunts?.[seat]) ?? null;
}

/** By seat, at a table of any size. Empty without `ghosts`. */
export function hauntsOf({ haunts, hauntRows }: BySeat): Haunts {
  return hauntRows?.flat() ?? haunts ?? [];
}

function inRows<V>(bySeat: readonly V[]): V[][] {
  const rows = allSeats(Math.ceil(bySeat.length / SEATS_A_ROW));
  return rows.map((row) => bySeat.slice(row * SEATS_A_ROW, (row + 1) * SEATS_A_ROW));
}

function inSeat<V>(rows: readonly (readonly V[])[], seat: Seat): V | undefined {
  return rows[Math.floor(seat / SEATS_A_ROW)]?.[seat % SEATS_A_ROW];
}
