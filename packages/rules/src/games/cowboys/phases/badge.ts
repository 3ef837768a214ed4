import {
  at,
  type Context,
  enter,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
  update,
} from '../../../engine/index.ts';
import { reshuffleDealer } from '../deals.ts';
import { nextLiving } from '../queries.ts';
import { type Cowboy, type Cowboys, type CowboysState, HAND_SIZE } from '../types.ts';

export function passBadge(before: CowboysState, context: Context): Step<Cowboys> {
  const cleared = discardAndReset(before);
  const refilled = refillHands(cleared, context);
  const sheriff = nextLiving(before.cowboys, before.sheriff);
  const reshuffled = refilled.discards.length < cleared.discards.length;
  const state = { ...refilled, sheriff, round: before.round + 1 };
  return {
    state: enter(state, { name: 'badge', from: before.sheriff, reshuffled }, context),
    events: toAll({ type: 'badgePassed', to: sheriff }),
  };
}

function discardAndReset(state: CowboysState): CowboysState {
  const spent = state.cowboys.flatMap(({ alive, hand, played }) => [
    ...(played ? [played.card] : []),
    ...(alive ? [] : hand),
  ]);
  const cowboys = state.cowboys.map(
    (cowboy): Cowboy => ({
      ...cowboy,
      hand: cowboy.alive ? cowboy.hand : [],
      aim: null,
      bullet: cowboy.alive,
      boons: [],
      played: null,
      tentative: {},
    }),
  );
  return { ...state, cowboys, discards: [...state.discards, ...spent] };
}

export function refillHands(from: CowboysState, context: Context): CowboysState {
  let state = from;
  for (const seat of seatsWhere(from.cowboys, ({ alive }) => alive)) {
    while (at(state.cowboys, seat).hand.length < HAND_SIZE) state = drawCard(state, seat, context);
  }
  return state;
}

function drawCard(before: CowboysState, seat: Seat, context: Context): CowboysState {
  const state = before.deck.length > 0 ? before : reshuffle(before, context);
  const hand = [...at(state.cowboys, seat).hand, at(state.deck, 0)];
  return { ...state, deck: state.deck.slice(1), cowboys: update(state.cowboys, seat, { hand }) };
}

function reshuffle(state: CowboysState, context: Context): CowboysState {
  return { ...state, deck: context.deal(reshuffleDealer(state.discards)).deck, discards: [] };
}
