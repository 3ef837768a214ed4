import {
  at,
  type Context,
  releaseCrowd,
  type Seat,
  type Step,
  toAll,
  update,
} from '../../../engine/index.ts';
import { inWarehouse } from '../queries.ts';
import type { Heist, HeistEvent, HeistState, Robber, TalkAction, Talking } from '../types.ts';
import { isChoosing } from './narrator.ts';
import { accept, propose } from './showdown.ts';

export function isTalking(state: HeistState): state is Talking {
  return state.phase.name === 'talk';
}

export function talk(
  state: Talking,
  seat: Seat,
  action: TalkAction,
  context: Context,
): Step<Heist> {
  switch (action.type) {
    case 'aim':
      return aim(state, seat, action.target, context);
    case 'holster':
      return holster(state, seat, context);
    case 'flee':
      return flee(state, seat, context);
    case 'stay':
      return stay(state, seat, context);
    case 'haunt':
      return haunt(state, seat, action.target, context);
    case 'propose':
      return propose(state, seat, action.shares, context);
    case 'accept':
      return accept(state, seat, context);
  }
}

export function warn(state: Talking, context: Context): Step<Heist> {
  return {
    state: { ...state, phase: { ...state.phase, warnedAt: context.now } },
    events: toAll({ type: 'warned' }),
  };
}

function aim(state: Talking, seat: Seat, target: Seat, context: Context): Step<Heist> {
  const robbers = update(state.robbers, seat, { aim: target });
  return updateRobbers(state, robbers, { type: 'aimed', seat, target }, context);
}

function holster(state: Talking, seat: Seat, context: Context): Step<Heist> {
  const robbers = update(state.robbers, seat, { aim: null });
  return updateRobbers(state, robbers, { type: 'holstered', seat }, context);
}

function flee(state: Talking, seat: Seat, context: Context): Step<Heist> {
  const robbers = update(state.robbers, seat, { standing: 'fled', aim: null, staying: false }).map(
    (robber) => ({
      ...robber,
      aim: robber.aim === seat ? null : robber.aim,
      haunting: robber.haunting === seat ? null : robber.haunting,
    }),
  );
  const voided = {
    ...releaseCrowd(state, [seat]),
    phase: { ...state.phase, proposal: null },
    lastEventfulMiniRound: state.miniRound,
  };
  return updateRobbers(voided, robbers, { type: 'fled', seat }, context);
}

function stay(state: Talking, seat: Seat, context: Context): Step<Heist> {
  const robbers = update(state.robbers, seat, { staying: true });
  return updateRobbers(state, robbers, { type: 'stayed', seat }, context);
}

/** It cancels nobody's `stay`, so a ghost cannot hold up the table. */
function haunt(state: Talking, seat: Seat, target: Seat, { now }: Context): Step<Heist> {
  const robbers = update(state.robbers, seat, { haunting: target });
  // A talk that was waiting only for this ghost still pauses, so that the haunting is seen.
  const wasAwaited = state.phase.settledAt !== null && isChoosing(state, seat, now);
  const phase = wasAwaited ? { ...state.phase, settledAt: now } : state.phase;
  return { state: { ...state, robbers, phase }, events: toAll({ type: 'haunted', seat, target }) };
}

/** Keeps track of what the automatic narrator watches: changing aims, and who is done talking. */
function updateRobbers(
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
