import { at, type Ghost, hauntedByCrowd, type Seat, withCrowd } from '@standoff/rules';
import {
  type DuelView,
  duelIn,
  FRIGHTS_TO_SPOOK,
  ghostsOn,
  hauntOf,
  hauntsOf,
  placeAfter,
  placeOf,
  seatsOf,
  type Tie,
  type TournamentView,
} from '@standoff/rules/duel';

/** The most duels that the stage draws in full. A larger heat has a few featured, and the rest in small. */
export const MOST_STREETS = 8;
const FEATURED_STREETS = 3;

/** One duel of a tournament, as a single duel's screens take it. */
export interface Bout
  extends Pick<Tie, 'stage' | 'result' | 'frights' | 'spookedBy' | 'spookedByCrowd'> {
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

/** The duels of this stage, with those that are over, so that the others do not jump about. */
export function boutsOfStage(view: TournamentView): Bout[] {
  return boutsOf(view).filter(({ stage }) => stage === view.stage);
}

/** Those with a bang first, then the one that the crowd haunts, then the leaders', who are paired first. */
export function featuredBouts(view: TournamentView): Bout[] {
  function interest(bout: Bout): number {
    if (bout.duel.phase === 'over') return 0;
    if (bout.result) return bout.result.by === 'target' ? 4 : 2;
    return spookIn(bout) || bout.seats.some((seat) => seat === view.crowdHaunts) ? 3 : 1;
  }
  const best = boutsOfStage(view).toSorted((a, b) => interest(b) - interest(a));
  return best.slice(0, FEATURED_STREETS).toSorted((a, b) => a.place - b.place);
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
export function ghostsAt(view: TournamentView, bout: Bout, side: number): readonly Ghost[] {
  if (bout.duel.phase === 'over') return [];
  const target = at(bout.seats, side);
  const leaving = (isSpooked(bout, side) ? spookersOf(bout) : []).filter(
    (ghost) => (ghost === 'crowd' ? hauntedByCrowd(view) : hauntOf(view, ghost)) === null,
  );
  const ghosts = [...leaving, ...withCrowd(ghostsOn(hauntsOf(view), target), view, target)];
  return ghosts.toSorted((a, b) => Number(b === 'crowd') - Number(a === 'crowd'));
}

function spookersOf({ spookedBy = [], spookedByCrowd }: Bout): readonly Ghost[] {
  return spookedByCrowd ? [...spookedBy, 'crowd'] : spookedBy;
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
  readonly ghosts: readonly Ghost[];
}

export function spookIn(bout: Bout): Spook | null {
  const seat = bout.seats.find((_, side) => isSpooked(bout, side));
  return seat === undefined ? null : { seat, ghosts: spookersOf(bout) };
}

export function isHeat({ league }: TournamentView, stage: number): boolean {
  return league !== undefined && stage < league.heats;
}

/** The places from one tie up to the final. */
function pathFrom(view: TournamentView, place: number): number[] {
  return place < view.ties.length ? [place, ...pathFrom(view, placeAfter(view.ties, place))] : [];
}
