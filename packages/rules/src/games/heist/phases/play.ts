import {
  after,
  at,
  type Context,
  enter,
  type Seat,
  type Step,
  toAll,
  update,
} from '../../../engine/index.ts';
import { waitingToPlay } from '../queries.ts';
import type { Heist, HeistState } from '../types.ts';
import { openTalk } from './round.ts';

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
  return { ...state, robbers: update(state.robbers, seat, { card, hand: rest, tentative: null }) };
}

function layOverdueCard(state: HeistState, seat: Seat): HeistState {
  const { tentative, hand } = at(state.robbers, seat);
  return layCard(state, seat, tentative ?? Math.max(...hand));
}

export function closePlay(before: HeistState, context: Context): Step<Heist> {
  const state = waitingToPlay(before).reduce(layOverdueCard, before);
  if (state.settings.cards === 'hand-early') return openTalk(state, context);
  return { state: enter(state, state.phase, context), events: [] };
}

/** Late hands have all been played, and the first number is still to be called. */
export function cardsAreDown(state: HeistState): boolean {
  return state.phase.name === 'play' && waitingToPlay(state).length === 0;
}
