import { allSeats, crowdView, type Seat } from '../../../engine/index.ts';
import type { DuelSecrets, DuelState, DuelView } from '../types.ts';
import * as single from '../views.ts';
import { placeIn, seatsOf } from './bracket.ts';
import { hasLocked, hauntsView, lockedView } from './by-seat.ts';
import { hauntTargets } from './ghosts.ts';
import { stageRules } from './stages.ts';
import type { DuelSummary, Tie, Tournament, TournamentState, TournamentView } from './types.ts';

export function publicView(state: TournamentState): TournamentView {
  const locked = allSeats(state.seats).map(() => false);
  for (const tie of state.ties) {
    if (tie.duel?.phase.name !== 'choose') continue;
    const { locks } = tie.duel.phase;
    for (const [side, seat] of seatsOf(tie).entries()) locked[seat] = locks[side] !== null;
  }
  return {
    settings: state.settings,
    phase: state.phase.name,
    stage: state.stage,
    round: state.round,
    ...lockedView(locked),
    ties: state.ties.map(({ stage, seats, duel, result, frights, spookedBy, spookedByCrowd }) => ({
      stage,
      seats,
      duel: duel && summaryOf(duel, state.phase.name === 'over'),
      result,
      ...(frights && { frights }),
      ...(spookedBy && { spookedBy }),
      ...(spookedByCrowd && { spookedByCrowd }),
    })),
    ...(state.league && { league: state.league }),
    ...(state.haunts && hauntsView(state.haunts)),
    ...crowdView(state),
  };
}

function summaryOf(duel: DuelState, withHistory: boolean): DuelSummary {
  return {
    phase: duel.phase.name,
    round: duel.round,
    duellists: duel.duellists,
    plays: duel.plays,
    quietRounds: duel.quietRounds,
    history: withHistory ? duel.history : [],
  };
}

export function privateView({ ties, stage }: TournamentState, seat: Seat): DuelSecrets {
  const tie = ties[placeIn(ties, stage, seat)];
  return tie?.duel ? single.privateView(tie.duel, tie.seats.indexOf(seat)) : { move: null };
}

/** A tie as a single duel's public view, for all that can show or judge one of those. */
export function duelIn(view: TournamentView, tie: Tie<DuelSummary>): DuelView | null {
  if (!tie.duel) return null;
  const choosing = tie.duel.phase === 'choose';
  const locked = seatsOf(tie).map((seat) => choosing && hasLocked(view, seat));
  return { ...tie.duel, settings: stageRules(view, tie.stage).settings, locked };
}

/** The tie that a seat is fighting or is about to, or null if they are waiting or out. */
export function openTie(view: TournamentView, seat: Seat): Tie<DuelSummary> | null {
  const tie = view.ties[placeIn(view.ties, view.stage, seat)];
  return tie && (tie.result === null || tie.duel?.phase === 'reveal') ? tie : null;
}

export function choices(view: TournamentView, seat: Seat): Tournament['action'][] {
  const tie = openTie(view, seat);
  const duel = tie && duelIn(view, tie);
  if (duel) return single.choices(duel, tie.seats.indexOf(seat));
  return hauntTargets(view, seat).map((target) => ({ type: 'haunt', target }));
}
