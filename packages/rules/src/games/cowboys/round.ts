import {
  at,
  type Context,
  enter,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
  update,
} from '../../engine/index.ts';
import type { CardId } from './cards.ts';
import { type Cowboy, nextLiving, targetOf } from './cowboy.ts';
import { reshuffleDealer } from './deals.ts';
import { COUNT_MS, type Cowboys, type CowboysState, HAND_SIZE } from './types.ts';

/** A change of aim tells nobody anything, not even that it happened. */
export function aim(state: CowboysState, seat: Seat, target: Seat): Step<Cowboys> {
  const isFirst = at(state.cowboys, seat).aim === null;
  return {
    state: { ...state, cowboys: update(state.cowboys, seat, { aim: target }) },
    events: isFirst ? toAll({ type: 'aimed', seat }) : [],
  };
}

/** The turn stays as it is, because an aim that is on its way still makes sense. */
export function startCount(state: CowboysState, context: Context): Step<Cowboys> {
  const phase = { name: 'count', drawAt: context.now + COUNT_MS } as const;
  return {
    state: { ...state, phase, since: context.now },
    events: toAll({ type: 'counted' }),
  };
}

export function showAims(state: CowboysState, context: Context): Step<Cowboys> {
  const late = seatsWhere(state.cowboys, (cowboy) => cowboy.alive && cowboy.aim === null);
  const cowboys = state.cowboys.map((cowboy, seat) =>
    cowboy.alive ? { ...cowboy, aim: targetOf(state.cowboys, seat) } : cowboy,
  );
  return {
    state: enter({ ...state, cowboys }, { name: 'draw', late }, context),
    events: toAll({ type: 'drawn' }),
  };
}

export function notReady({ cowboys }: CowboysState): Seat[] {
  return seatsWhere(cowboys, ({ alive, played }) => alive && played === null);
}

export function layCard(state: CowboysState, seat: Seat, card: CardId): CowboysState {
  const { hand } = at(state.cowboys, seat);
  const cowboys = update(state.cowboys, seat, {
    hand: hand.toSpliced(hand.indexOf(card), 1),
    played: { card, face: 'down' },
  });
  return { ...state, cowboys };
}

export function layOldestCard(state: CowboysState, seat: Seat): CowboysState {
  return layCard(state, seat, at(at(state.cowboys, seat).hand, 0));
}

export function passBadge(before: CowboysState, context: Context): Step<Cowboys> {
  const cleared = clearTable(before);
  const refilled = refillHands(cleared, context);
  const sheriff = nextLiving(before.cowboys, before.sheriff);
  const reshuffled = refilled.discards.length < cleared.discards.length;
  const state = { ...refilled, sheriff, round: before.round + 1 };
  return {
    state: enter(state, { name: 'badge', from: before.sheriff, reshuffled }, context),
    events: toAll({ type: 'badgePassed', to: sheriff }),
  };
}

function clearTable(state: CowboysState): CowboysState {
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
