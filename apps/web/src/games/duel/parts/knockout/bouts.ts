import type { Seat } from '@standoff/rules';
import {
  type DuelView,
  duelIn,
  type KnockoutView,
  placeAfter,
  placeOf,
  seatsOf,
  type TieResult,
} from '@standoff/rules/duel';

/** One duel of a knockout, as a single duel's screens take it. */
export interface Bout {
  readonly place: number;
  readonly stage: number;
  readonly seats: readonly Seat[];
  readonly duel: DuelView;
  readonly result: TieResult | null;
}

/** Every duel that has begun, the earliest first. */
export function boutsOf(view: KnockoutView): Bout[] {
  return view.ties.flatMap((tie, place) => {
    const duel = duelIn(view, tie);
    return duel ? [{ place, stage: tie.stage, seats: seatsOf(tie), duel, result: tie.result }] : [];
  });
}

export function liveBouts(view: KnockoutView): Bout[] {
  return boutsOf(view).filter(({ duel }) => duel.phase !== 'over');
}

/** The live duel nearest to a seat in the bracket: that of their next rival, or of their conqueror. */
export function boutToWatch(view: KnockoutView, seat: Seat): Bout | undefined {
  const mine = pathFrom(view, placeOf(view.ties, seat));
  const meetsAt = ({ place }: Bout): number =>
    Math.min(...pathFrom(view, place).filter((each) => mine.includes(each)));
  return liveBouts(view).toSorted((a, b) => meetsAt(a) - meetsAt(b))[0];
}

/** The places from one tie up to the final. */
function pathFrom(view: KnockoutView, place: number): number[] {
  return place < view.ties.length ? [place, ...pathFrom(view, placeAfter(view.ties, place))] : [];
}
