import { after, type Context, type Seat, type Step, toAll } from '../../../engine/index.ts';
import { inWarehouse } from '../queries.ts';
import type { Heist, Proposal, Talking } from '../types.ts';
import { pay } from './payout.ts';

export function propose(
  state: Talking,
  seat: Seat,
  shares: readonly number[],
  context: Context,
): Step<Heist> {
  const number = state.proposalsMade + 1;
  const proposal = { number, by: seat, shares, accepted: [seat] };
  const step = recordProposal({ ...state, proposalsMade: number }, proposal, context);
  return after(toAll({ type: 'proposed', seat, shares }), step);
}

export function accept(state: Talking, seat: Seat, context: Context): Step<Heist> {
  const { proposal } = state.phase;
  if (!proposal) throw new Error('there is no proposal to accept');
  const step = recordProposal(
    state,
    { ...proposal, accepted: [...proposal.accepted, seat] },
    context,
  );
  return after(toAll({ type: 'accepted', seat }), step);
}

function recordProposal(state: Talking, proposal: Proposal, context: Context): Step<Heist> {
  const agreed = inWarehouse(state.robbers).every((seat) => proposal.accepted.includes(seat));
  if (agreed) return pay(state, 'deal', proposal.shares, context);
  return { state: { ...state, phase: { ...state.phase, proposal } }, events: [] };
}
