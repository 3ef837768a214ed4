import {
  after,
  at,
  type Context,
  type Seat,
  type Step,
  toAll,
  update,
} from '../../../engine/index.ts';
import { waitingToPlay } from '../queries.ts';
import type { Heist, HeistState } from '../types.ts';
import { openTalk } from './round.ts';
import { callNextNumber } from './shooting.ts';

export function playCard(
  before: HeistState,
  seat: Seat,
  card: number,
  context: Context,
): Step<Heist> {
  const state = layCard(before, seat, card);
  const events = toAll({ type: 'played', seat });
  if (waitingToPlay(state).length > 0) return { state, events };
  return after(events, closePlay(state, context));
}

function layCard(state: HeistState, seat: Seat, card: number): HeistState {
  const { hand } = at(state.robbers, seat);
  const rest = hand.toSpliced(hand.indexOf(card), 1);
  return { ...state, robbers: update(state.robbers, seat, { card, hand: rest }) };
}

function layHighestCard(state: HeistState, seat: Seat): HeistState {
  return layCard(state, seat, Math.max(...at(state.robbers, seat).hand));
}

export function closePlay(before: HeistState, context: Context): Step<Heist> {
  const state = waitingToPlay(before).reduce(layHighestCard, before);
  const early = state.settings.cards === 'hand-early';
  return early ? openTalk(state, context) : callNextNumber(state, context);
}
