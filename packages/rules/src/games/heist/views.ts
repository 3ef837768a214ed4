import { at, range, type Seat } from '../../engine/index.ts';
import { deckSize } from './deals.ts';
import {
  type HeistAction,
  type HeistSecrets,
  type HeistState,
  type HeistView,
  HIGHEST_HAND_CARD,
  MAX_HAUL,
  type Proposal,
  type Robber,
  type RobberView,
} from './types.ts';
import { equalShares, inWarehouse, playsFromHands } from './warehouse.ts';

export function publicView(state: HeistState): HeistView {
  const { phase } = state;
  return {
    settings: state.settings,
    phase:
      phase.name === 'talk'
        ? { name: 'talk', warned: phase.warnedAt !== null, proposal: phase.proposal }
        : phase,
    round: state.round,
    miniRound: state.miniRound,
    robbers: state.robbers.map((robber) => robberView(robber, state.called)),
    haul: state.haul,
    pot: state.pot,
    highestCard: playsFromHands(state) ? HIGHEST_HAND_CARD : deckSize(state),
    shots: state.shots,
  };
}

function robberView({ notes, standing, aim, staying, card }: Robber, called: number): RobberView {
  const hasCard = card !== null && standing !== 'fled';
  return { notes, standing, aim, staying, hasCard, card: hasCard && card <= called ? card : null };
}

export function privateView(state: HeistState, seat: Seat): HeistSecrets {
  const { card, hand } = at(state.robbers, seat);
  return { card, hand };
}

export function choices(view: HeistView, mine: HeistSecrets, seat: Seat): HeistAction[] {
  if (at(view.robbers, seat).standing !== 'in') return [];
  const { phase } = view;
  switch (phase.name) {
    case 'plan':
      if (phase.mastermind !== seat) return [];
      return range(1, MAX_HAUL).map((notes) => ({ type: 'plan', notes }));
    case 'play':
      if (mine.card !== null) return [];
      return [...new Set(mine.hand)].map((card) => ({ type: 'play', card }));
    case 'talk':
      return [...gunChoices(view, seat), ...bargainChoices(view, phase.proposal, seat)];
    default:
      return [];
  }
}

function gunChoices({ robbers }: HeistView, seat: Seat): HeistAction[] {
  const targets = inWarehouse(robbers).filter((target) => target !== seat);
  const actions: HeistAction[] = targets.map((target) => ({ type: 'aim', target }));
  if (at(robbers, seat).aim !== null) actions.push({ type: 'holster' });
  return [...actions, { type: 'stay' }, { type: 'flee' }];
}

/** The equal split stands for every proposal that could be made. */
function bargainChoices(view: HeistView, proposal: Proposal | null, seat: Seat): HeistAction[] {
  if (view.miniRound === 0) return [];
  const propose: HeistAction = { type: 'propose', shares: equalShares(view.robbers, view.pot) };
  if (!proposal || proposal.accepted.includes(seat)) return [propose];
  return [propose, { type: 'accept', proposal: proposal.number }];
}

export function calls({ phase }: HeistView): HeistAction[] {
  if (phase.name !== 'talk') return [];
  return phase.warned ? [{ type: 'bang' }] : [{ type: 'warn' }, { type: 'bang' }];
}
