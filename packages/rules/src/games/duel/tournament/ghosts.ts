import {
  at,
  type Refusal,
  refuse,
  releaseCrowd,
  type Seat,
  seatsWhere,
  update,
} from '../../../engine/index.ts';
import { isFinished } from '../queries.ts';
import type { DuelState } from '../types.ts';
import { placeIn, seatsOf } from './bracket.ts';
import { hauntOf, hauntsOf } from './by-seat.ts';
import { roundLimit } from './stages.ts';
import type { Haunts, Tie, Tournament, TournamentState, TournamentView } from './types.ts';

/** The fright at which a duellist is spooked, and drops one energy. */
export const FRIGHTS_TO_SPOOK = 3;

function isUnsettled({ duel, result }: Tie<unknown>): boolean {
  return duel !== null && result === null;
}

/** Those whose duels are being fought, and are not yet settled. */
export function duellists({ ties }: { readonly ties: readonly Tie<unknown>[] }): Seat[] {
  return ties.filter(isUnsettled).flatMap(seatsOf);
}

/** Whether a seat has no duel while others do. Whoever has just won or lost sees that round out first. */
export function isGhost(view: TournamentView, seat: Seat): boolean {
  const tie = view.ties[placeIn(view.ties, view.stage, seat)];
  const isFree = !tie?.duel || tie.duel.phase === 'over';
  return view.haunts !== undefined && isFree && view.ties.some(isUnsettled);
}

export function hasGhosts(view: TournamentView): boolean {
  return hauntsOf(view).some((_, seat) => isGhost(view, seat));
}

export function hauntTargets(view: TournamentView, seat: Seat): Seat[] {
  if (!isGhost(view, seat)) return [];
  const haunted = hauntOf(view, seat);
  return duellists(view).filter((target) => target !== haunted);
}

export function haunt(
  state: TournamentState,
  seat: Seat,
  target: Seat,
): TournamentState | Refusal<Tournament['refusal']> {
  const { haunts, ties, stage } = state;
  const own = ties[placeIn(ties, stage, seat)]?.duel;
  if (!haunts || (own && own.phase.name !== 'over')) return refuse('notAGhost');
  if (!duellists(state).includes(target)) return refuse('notHauntable');
  if (haunts[seat] === target) return refuse('alreadyHaunting');
  return { ...state, haunts: haunts.with(seat, target) };
}

export function ghostsOn(haunts: Haunts | undefined, target: Seat): Seat[] {
  return seatsWhere(haunts ?? [], (haunted) => haunted === target);
}

/**
 * After a round's moves, whichever side has more ghosts takes a fright. It is one fright however
 * many they are, so ten ghosts are no stronger than one. `crowd` is whom the crowd's ghost haunts.
 */
export function frighten(
  tie: Tie & { readonly duel: DuelState },
  haunts: Haunts,
  crowd: Seat | null,
): Tie {
  const { duel, frights = [0, 0] } = tie;
  const ghosts = seatsOf(tie).map((seat) => ghostsOn(haunts, seat));
  const counts = seatsOf(tie).map((seat, side) => at(ghosts, side).length + Number(seat === crowd));
  const lead = at(counts, 1) - at(counts, 0);
  if (lead === 0 || isFinished(duel)) return tie;

  const side = Number(lead > 0);
  const fright = at(frights, side) + 1;
  if (fright < FRIGHTS_TO_SPOOK) return { ...tie, frights: frights.with(side, fright) };
  const { energy } = at(duel.duellists, side);
  if (energy <= 1) return tie;
  const plays = update(duel.plays ?? [], side, { spooked: true });
  const spookedByCrowd = at(seatsOf(tie), side) === crowd;
  return {
    ...tie,
    frights: frights.with(side, 0),
    spookedBy: at(ghosts, side),
    ...((spookedByCrowd || tie.spookedByCrowd) && { spookedByCrowd }),
    duel: {
      ...duel,
      duellists: update(duel.duellists, side, { energy: energy - 1 }),
      plays,
      history: duel.history.with(-1, plays),
    },
  };
}

/** Who dropped energy in the round on show. */
function spookedIn(ties: readonly Tie[]): Seat[] {
  return ties.flatMap((tie) =>
    tie.duel?.phase.name === 'reveal'
      ? seatsOf(tie).filter((_, side) => tie.duel?.plays?.[side]?.spooked)
      : [],
  );
}

/** Ghosts stay from round to round, until they have spooked their target or the duel is settled. */
export function releaseGhosts(state: TournamentState): TournamentState {
  if (!state.haunts) return state;
  const spooked = spookedIn(state.ties);
  const haunted = duellists(state).filter((seat) => !spooked.includes(seat));
  const haunts = state.haunts.map((target) =>
    target !== null && haunted.includes(target) ? target : null,
  );
  const staysOn = haunted.some((seat) => seat === state.crowdHaunts);
  return { ...(staysOn ? state : releaseCrowd(state)), haunts };
}

/** Whether a duel will be stopped before ghosts could spook either side. */
export function isTooLateToHaunt(view: TournamentView, target: Seat): boolean {
  const limit = roundLimit(view);
  if (limit === null) return false;
  const { frights = [0, 0] } = at(view.ties, placeIn(view.ties, view.stage, target));
  const roundsLeft = limit - view.round + Number(view.phase === 'choose');
  return Math.max(...frights) + roundsLeft < FRIGHTS_TO_SPOOK;
}
