import {
  after,
  at,
  type Context,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  sum,
  toAll,
  update,
} from '../../engine/index.ts';
import { pay } from './round.ts';
import type {
  Heist,
  HeistAction,
  HeistEvent,
  HeistRefusal,
  HeistState,
  Proposal,
  Robber,
  TalkPhase,
} from './types.ts';
import { inWarehouse } from './warehouse.ts';

export type Talking = HeistState & { readonly phase: TalkPhase };
type Result = Step<Heist> | Refusal<HeistRefusal>;

export function isTalking(state: HeistState): state is Talking {
  return state.phase.name === 'talk';
}

export function talk(state: Talking, seat: Seat, action: HeistAction, context: Context): Result {
  switch (action.type) {
    case 'aim':
      return aim(state, seat, action.target, context);
    case 'holster':
      return holster(state, seat, context);
    case 'flee':
      return flee(state, seat, context);
    case 'stay':
      return stay(state, seat, context);
    case 'propose':
      return propose(state, seat, action.shares, context);
    case 'accept':
      return accept(state, seat, action.proposal, context);
    default:
      return refuse('notNow');
  }
}

export function warn(state: Talking, context: Context): Step<Heist> {
  return {
    state: { ...state, phase: { ...state.phase, warnedAt: context.now } },
    events: toAll({ type: 'warned' }),
  };
}

function aim(state: Talking, seat: Seat, target: Seat, context: Context): Result {
  if (target === seat) return refuse('aimAtSelf');
  if (state.robbers[target]?.standing !== 'in') return refuse('targetAbsent');
  const robbers = update(state.robbers, seat, { aim: target });
  return rearrange(state, robbers, { type: 'aimed', seat, target }, context);
}

function holster(state: Talking, seat: Seat, context: Context): Result {
  if (at(state.robbers, seat).aim === null) return refuse('notAiming');
  const robbers = update(state.robbers, seat, { aim: null });
  return rearrange(state, robbers, { type: 'holstered', seat }, context);
}

function flee(state: Talking, seat: Seat, context: Context): Result {
  const robbers = update(state.robbers, seat, { standing: 'fled', aim: null, staying: false }).map(
    (robber) => (robber.aim === seat ? { ...robber, aim: null } : robber),
  );
  const voided = {
    ...state,
    phase: { ...state.phase, proposal: null },
    lastEventfulMiniRound: state.miniRound,
  };
  return rearrange(voided, robbers, { type: 'fled', seat }, context);
}

function stay(state: Talking, seat: Seat, context: Context): Result {
  const robbers = update(state.robbers, seat, { staying: true });
  return rearrange(state, robbers, { type: 'stayed', seat }, context);
}

/** Keeps track of what the automatic narrator watches: changing aims, and who is done talking. */
function rearrange(
  state: Talking,
  changed: readonly Robber[],
  event: HeistEvent,
  { now }: Context,
): Step<Heist> {
  const aimChanged = changed.some((robber, seat) => robber.aim !== at(state.robbers, seat).aim);
  const robbers = aimChanged ? changed.map((robber) => ({ ...robber, staying: false })) : changed;
  const present = inWarehouse(robbers);
  const settled = present.length <= 1 || present.every((seat) => at(robbers, seat).staying);
  const phase = {
    ...state.phase,
    aimChangedAt: aimChanged ? now : state.phase.aimChangedAt,
    settledAt: settled ? (state.phase.settledAt ?? now) : null,
  };
  return { state: { ...state, robbers, phase }, events: toAll(event) };
}

function propose(state: Talking, seat: Seat, shares: readonly number[], context: Context): Result {
  if (state.miniRound === 0) return refuse('notShowdown');
  const present = inWarehouse(state.robbers);
  const paysAbsent = shares.some((share, other) => share > 0 && !present.includes(other));
  if (shares.length !== state.robbers.length || paysAbsent) return refuse('badShares');
  if (sum(shares) > state.pot) return refuse('sharesOverPot');

  const number = state.proposalsMade + 1;
  const proposal = { number, by: seat, shares, accepted: [seat] };
  const step = putOnTable({ ...state, proposalsMade: number }, proposal, context);
  return after(toAll({ type: 'proposed', seat, shares }), step);
}

function accept(state: Talking, seat: Seat, named: number | undefined, context: Context): Result {
  const { proposal } = state.phase;
  // At a live table the proposal can change under a thumb, so the tap must say which it meant.
  if (named === undefined && !context.scripted) return refuse('badAction');
  if (!proposal) return refuse('noProposal');
  if ((named ?? proposal.number) !== proposal.number) return refuse('proposalReplaced');
  if (proposal.accepted.includes(seat)) return refuse('alreadyAccepted');
  const step = putOnTable(state, { ...proposal, accepted: [...proposal.accepted, seat] }, context);
  return after(toAll({ type: 'accepted', seat }), step);
}

function putOnTable(state: Talking, proposal: Proposal, context: Context): Step<Heist> {
  const agreed = inWarehouse(state.robbers).every((seat) => proposal.accepted.includes(seat));
  if (agreed) return pay(state, 'deal', proposal.shares, context);
  return { state: { ...state, phase: { ...state.phase, proposal } }, events: [] };
}
