import { at, type Seat } from '@standoff/rules';
import {
  type DuelView,
  duelIn,
  FRIGHTS_TO_SPOOK,
  ghostsOn,
  placeAfter,
  placeOf,
  seatsOf,
  type Tie,
  type TournamentView,
} from '@standoff/rules/duel';

/** One duel of a tournament, as a single duel's screens take it. */
export interface Bout extends Pick<Tie, 'stage' | 'result' | 'frights' | 'spookedBy'> {
  readonly place: number;
  readonly seats: readonly Seat[];
  readonly duel: DuelView;
}

/** Every duel that has begun, the earliest first. */
export function boutsOf(view: TournamentView): Bout[] {
  return view.ties.flatMap((tie, place) => {
    const duel = duelIn(view, tie);
    return duel ? [{ ...tie, place, seats: seatsOf(tie), duel }] : [];
  });
}

export function liveBouts(view: TournamentView): Bout[] {
  return boutsOf(view).filter(({ duel }) => duel.phase !== 'over');
}

/**
 * The live duel that a seat is haunting or has just spooked. Failing that, in a knockout, the
 * nearest in the bracket: that of their next rival, or of their conqueror.
 */
export function boutToWatch(view: TournamentView, seat: Seat): Bout | undefined {
  const haunted = liveBouts(view).find((bout) =>
    bout.seats.some((_, side) => ghostsAt(view, bout, side).includes(seat)),
  );
  if (haunted || view.league) return haunted ?? liveBouts(view)[0];
  const mine = pathFrom(view, placeOf(view.ties, seat));
  const meetsAt = ({ place }: Bout): number =>
    Math.min(...pathFrom(view, place).filter((each) => mine.includes(each)));
  return liveBouts(view).toSorted((a, b) => meetsAt(a) - meetsAt(b))[0];
}

/** The ghosts on one side of a duel. Those who have just spooked it are seen until the round is over. */
export function ghostsAt(view: TournamentView, bout: Bout, side: number): readonly Seat[] {
  if (bout.duel.phase === 'over') return [];
  const leaving = isSpooked(bout, side) ? (bout.spookedBy ?? []) : [];
  return [
    ...leaving.filter((ghost) => view.haunts?.[ghost] === null),
    ...ghostsOn(view.haunts, at(bout.seats, side)),
  ];
}

/** The last fright stays on show for the round in which it struck. */
export function frightsAt(bout: Bout, side: number): number {
  if (bout.duel.phase === 'over') return 0;
  return isSpooked(bout, side) ? FRIGHTS_TO_SPOOK : (bout.frights?.[side] ?? 0);
}

function isSpooked({ duel }: Bout, side: number): boolean {
  return duel.phase === 'reveal' && duel.plays?.[side]?.spooked === true;
}

/** Who has dropped energy in this round of a duel, and for which ghosts. */
export interface Spook {
  readonly seat: Seat;
  readonly ghosts: readonly Seat[];
}

export function spookIn(bout: Bout): Spook | null {
  const seat = bout.seats.find((_, side) => isSpooked(bout, side));
  return seat === undefined ? null : { seat, ghosts: bout.spookedBy ?? [] };
}

export function isHeat({ league }: TournamentView, stage: number): boolean {
  return league !== undefined && stage < league.heats;
}

/** The places from one tie up to the final. */
function pathFrom(view: TournamentView, place: number): number[] {
  return place < view.ties.length ? [place, ...pathFrom(view, placeAfter(view.ties, place))] : [];
}
