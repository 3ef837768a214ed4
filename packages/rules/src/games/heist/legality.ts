import { at, type CommonRefusal, type Seat, sum } from '../../engine/index.ts';
import { isGhost } from './phases/ghosts.ts';
import { inWarehouse } from './queries.ts';
import type {
  HeistRefusal,
  HeistSecrets,
  HeistView,
  PlayerAction,
  Proposal,
  TalkAction,
} from './types.ts';

type Reason = HeistRefusal | CommonRefusal | null;

/** Why a seat may not do this now, or null if it may. */
export function whyRefused(
  view: HeistView,
  mine: HeistSecrets,
  seat: Seat,
  action: PlayerAction,
  scripted = false,
): Reason {
  const { phase } = view;
  if (action.type === 'haunt') {
    if (!isGhost(view, seat)) return 'notGhost';
  } else if (at(view.robbers, seat).standing !== 'in') return 'notInWarehouse';
  if (action.type === 'plan') {
    if (phase.name !== 'plan') return 'notNow';
    return phase.mastermind === seat ? null : 'notMastermind';
  }
  if (action.type === 'play') {
    if (phase.name !== 'play') return 'notNow';
    if (mine.card !== null) return 'alreadyPlayed';
    return mine.hand.includes(action.card) ? null : 'notInHand';
  }
  if (phase.name !== 'talk') return 'notNow';
  // In live play the proposal can change just before a tap, so the tap must say which it meant.
  if (action.type === 'accept' && action.proposal === undefined && !scripted) return 'badAction';
  return whyTalkRefused(view, phase.proposal, seat, action);
}

/** Why the narrator may not make this call now, or null if they may. */
export function whyCallRefused({ phase }: HeistView, call: 'warn' | 'bang'): Reason {
  if (phase.name !== 'talk') return 'notNow';
  return call === 'warn' && phase.warned ? 'alreadyWarned' : null;
}

function whyTalkRefused(
  view: HeistView,
  proposal: Proposal | null,
  seat: Seat,
  action: TalkAction,
): Reason {
  switch (action.type) {
    case 'aim':
      return action.target === seat ? 'aimAtSelf' : whyTargetRefused(view, action.target);
    case 'haunt':
      return whyTargetRefused(view, action.target);
    case 'holster':
      return at(view.robbers, seat).aim === null ? 'notAiming' : null;
    case 'flee':
    case 'stay':
      return null;
    case 'propose':
      return whyProposalRefused(view, action.shares);
    case 'accept':
      if (!proposal) return 'noProposal';
      if ((action.proposal ?? proposal.number) !== proposal.number) return 'proposalReplaced';
      return proposal.accepted.includes(seat) ? 'alreadyAccepted' : null;
  }
}

function whyTargetRefused({ robbers }: HeistView, target: Seat): Reason {
  return robbers[target]?.standing === 'in' ? null : 'targetAbsent';
}

function whyProposalRefused(
  { miniRound, robbers, pot }: HeistView,
  shares: readonly number[],
): Reason {
  if (miniRound === 0) return 'notShowdown';
  const present = inWarehouse(robbers);
  const paysAbsent = shares.some((share, seat) => share > 0 && !present.includes(seat));
  if (shares.length !== robbers.length || paysAbsent) return 'badShares';
  return sum(shares) > pot ? 'sharesOverPot' : null;
}
