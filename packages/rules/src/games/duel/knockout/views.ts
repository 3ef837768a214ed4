import { allSeats, type Seat } from '../../../engine/index.ts';
import type { DuelAction, DuelSecrets, DuelState, DuelView } from '../types.ts';
import * as single from '../views.ts';
import { placeIn, seatsOf } from './bracket.ts';
import type { DuelSummary, KnockoutState, KnockoutView, Tie } from './types.ts';

export function publicView(state: KnockoutState): KnockoutView {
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
    locked,
    ties: state.ties.map(({ stage, seats, duel, result }) => ({
      stage,
      seats,
      duel: duel && summaryOf(duel, state.phase.name === 'over'),
      result,
    })),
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

export function privateView({ ties, stage }: KnockoutState, seat: Seat): DuelSecrets {
  const tie = ties[placeIn(ties, stage, seat)];
  return tie?.duel ? single.privateView(tie.duel, tie.seats.indexOf(seat)) : { move: null };
}

/** A tie as a single duel's public view, for all that can show or judge one of those. */
export function duelIn(view: KnockoutView, tie: Tie<DuelSummary>): DuelView | null {
  if (!tie.duel) return null;
  const choosing = tie.duel.phase === 'choose';
  const locked = seatsOf(tie).map((seat) => choosing && view.locked[seat] === true);
  return { ...tie.duel, settings: view.settings, locked };
}

/** The tie that a seat is fighting or is about to, or null if they are waiting or out. */
export function openTie(view: KnockoutView, seat: Seat): Tie<DuelSummary> | null {
  const tie = view.ties[placeIn(view.ties, view.stage, seat)];
  return tie && (tie.result === null || tie.duel?.phase === 'reveal') ? tie : null;
}

export function choices(view: KnockoutView, seat: Seat): DuelAction[] {
  const tie = openTie(view, seat);
  const duel = tie && duelIn(view, tie);
  return duel ? single.choices(duel, tie.seats.indexOf(seat)) : [];
}
