import {
  after,
  at,
  type Context,
  enter,
  releaseCrowd,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
  update,
} from '../../../engine/index.ts';
import type { CardId, Cowboys, CowboysState } from '../types.ts';
import { turnNextCard } from './resolve.ts';

export function askForCards(state: CowboysState, context: Context): Step<Cowboys> {
  const cowboys = state.cowboys.map((cowboy) => ({ ...cowboy, haunts: null }));
  return {
    state: enter({ ...releaseCrowd(state), cowboys }, { name: 'ready' }, context),
    events: [],
  };
}

export function ready(
  before: CowboysState,
  seat: Seat,
  card: CardId,
  context: Context,
): Step<Cowboys> {
  const state = layCard(before, seat, card);
  const events = toAll({ type: 'readied', seat });
  if (notReady(state).length > 0) return { state, events };
  return after(events, turnNextCard(state, context));
}

export function notReady({ cowboys }: CowboysState): Seat[] {
  return seatsWhere(cowboys, ({ alive, played }) => alive && played === null);
}

function layCard(state: CowboysState, seat: Seat, card: CardId): CowboysState {
  const { hand } = at(state.cowboys, seat);
  const cowboys = update(state.cowboys, seat, {
    hand: hand.toSpliced(hand.indexOf(card), 1),
    played: { card, face: 'down' },
  });
  return { ...state, cowboys };
}

export function layOverdueCard(state: CowboysState, seat: Seat): CowboysState {
  const { tentative, hand } = at(state.cowboys, seat);
  return layCard(state, seat, tentative.card ?? at(hand, 0));
}
