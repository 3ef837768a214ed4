import { at, range, type Seat } from '../../../engine/index.ts';
import type { Tie, TieResult } from './types.ts';

type Ties = readonly Tie<unknown>[];

/** Given how many ties each stage has. */
export function emptyTies(counts: readonly number[]): Tie[] {
  return counts.flatMap((count, stage) =>
    Array<Tie>(count).fill({ stage, seats: [null, null], duel: null, result: null }),
  );
}

/** The first seats of the order have the byes, and the rest are paired as they come. */
export function drawBracket(order: readonly Seat[]): Tie[] {
  const stages = Math.ceil(Math.log2(order.length));
  const empty = emptyTies(range(1, stages).map((stage) => 2 ** (stages - stage)));
  const byes = 2 ** stages - order.length;
  return spreadOut(2 ** (stages - 1)).reduce((ties, place, filled) => {
    const first = filled < byes ? filled : 2 * filled - byes;
    const seats = [at(order, first), filled < byes ? null : at(order, first + 1)];
    const paired = ties.with(place, { ...at(ties, place), seats });
    return filled < byes
      ? recordResult(paired, place, { winner: at(order, first), by: 'bye' })
      : paired;
  }, empty);
}

/**
 * Places in an order that shares any number of byes evenly between halves, and between quarters.
 */
function spreadOut(places: number): number[] {
  if (places === 1) return [0];
  return spreadOut(places / 2).flatMap((place) => [place, place + places / 2]);
}

/** Records a tie's result, and puts its winner into the next one. */
export function recordResult(ties: readonly Tie[], place: number, result: TieResult): Tie[] {
  const settled = ties.with(place, { ...at(ties, place), result });
  const next = placeAfter(ties, place);
  const tie = ties[next];
  if (!tie) return settled;
  return settled.with(next, { ...tie, seats: tie.seats.with(place % 2, result.winner) });
}

/** Where a tie's winner goes. After the final it is past the end. */
export function placeAfter(ties: Ties, place: number): number {
  return (ties.length + 1) / 2 + Math.floor(place / 2);
}

/** The place of the furthest tie that a seat has reached. */
export function placeOf(ties: Ties, seat: Seat): number {
  return ties.findLastIndex(({ seats }) => seats.includes(seat));
}

/** The place of a seat's tie in one stage, or -1 if they are out by then. */
export function placeIn(ties: Ties, stage: number, seat: Seat): number {
  return ties.findIndex((tie) => tie.stage === stage && tie.seats.includes(seat));
}

export function finalOf<DuelData>(ties: readonly Tie<DuelData>[]): Tie<DuelData> {
  return at(ties, ties.length - 1);
}

export function seatsOf({ seats }: Tie<unknown>): Seat[] {
  return seats.filter((seat) => seat !== null);
}

/** A bye counts, so that all who go out at one stage rank alike. */
export function stagesWon(ties: Ties, seat: Seat): number {
  return ties.filter(({ result }) => result?.winner === seat).length;
}
