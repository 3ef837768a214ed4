import { isCrowd } from './size.ts';

interface Options<Row> {
  /** How many of a crowd are shown from the top. */
  readonly leaders: number;
  isOwn(row: Row): boolean;
  isTied(a: Row, b: Row): boolean;
}

export interface Shortlist<Row> {
  /** A `place` counts from 1, and a tie shares it. It is null where the whole list is short. */
  readonly shown: readonly { readonly row: Row; readonly place: number | null }[];
  readonly leftOut: number;
}

/** Of rows that are sorted best first: all of a few, or a crowd's leaders and the reader's own. */
export function shortlist<Row>(rows: readonly Row[], options: Options<Row>): Shortlist<Row> {
  const { leaders, isOwn, isTied } = options;
  if (!isCrowd(rows.length))
    return { shown: rows.map((row) => ({ row, place: null })), leftOut: 0 };
  const shown = rows
    .filter((row, index) => index < leaders || isOwn(row))
    .map((row) => ({ row, place: 1 + rows.findIndex((other) => isTied(row, other)) }));
  return { shown, leftOut: rows.length - shown.length };
}
