import { at, crowdView, range, type Seat } from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import { deckSize, equalShares, inWarehouse, playsFromHands } from './queries.ts';
import {
  type HeistAction,
  type HeistSecrets,
  type HeistState,
  type HeistView,
  HIGHEST_HAND_CARD,
  MAX_HAUL,
  type PlayerAction,
  type Robber,
  type RobberView,
} from './types.ts';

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
    ...crowdView(state),
  };
}

function robberView(robber: Robber, called: number): RobberView {
  const { notes, standing, aim, haunting, staying, card } = robber;
  const hasCard = card !== null && standing !== 'fled';
  return {
    notes,
    standing,
    aim,
    haunting,
    staying,
    hasCard,
    card: hasCard && card <= called ? card : null,
  };
}

export function privateView(state: HeistState, seat: Seat): HeistSecrets {
  const { card, hand, tentative } = at(state.robbers, seat);
  return { card, hand, tentative };
}

export function choices(view: HeistView, mine: HeistSecrets, seat: Seat): HeistAction[] {
  return candidates(view, mine).filter((action) => whyRefused(view, mine, seat, action) === null);
}

function candidates({ phase, robbers, pot }: HeistView, mine: HeistSecrets): PlayerAction[] {
  switch (phase.name) {
    case 'plan':
      return range(1, MAX_HAUL).map((notes) => ({ type: 'plan', notes }));
    case 'play':
      return [...new Set(mine.hand)].map((card) => ({ type: 'play', card }));
    case 'talk':
      return [
        ...inWarehouse(robbers).map((target) => ({ type: 'aim', target }) as const),
        ...inWarehouse(robbers).map((target) => ({ type: 'haunt', target }) as const),
        { type: 'holster' },
        { type: 'stay' },
        { type: 'flee' },
        // The equal split stands for every proposal that could be made.
        { type: 'propose', shares: equalShares(robbers, pot) },
        { type: 'accept', proposal: phase.proposal?.number },
      ];
    default:
      return [];
  }
}

export function calls({ phase }: HeistView): HeistAction[] {
  if (phase.name !== 'talk') return [];
  return phase.warned ? [{ type: 'bang' }] : [{ type: 'warn' }, { type: 'bang' }];
}
