import {
  after,
  at,
  type Context,
  clockwiseFrom,
  enter,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
  update,
} from '../../../engine/index.ts';
import { cards, pickOptions } from '../cards/deck.ts';
import { nextLiving } from '../queries.ts';
import type {
  CardId,
  Change,
  Cowboy,
  Cowboys,
  CowboysState,
  Resolution,
  RoulettePhase,
} from '../types.ts';
import { takeToll, tollOf } from './lives.ts';
import { fireVolley, spendBulletsAndDeflectors } from './volley.ts';

/** Turns the next card from the sheriff clockwise. When none is left, every gun fires. */
export function turnNextCard(state: CowboysState, context: Context): Step<Cowboys> {
  for (const seat of clockwiseFrom(state.sheriff, state.cowboys.length)) {
    const { alive, played } = at(state.cowboys, seat);
    if (alive && played?.face === 'down') return turnCard(state, seat, played.card, context);
  }
  return fire(state, null, context);
}

function turnCard(before: CowboysState, seat: Seat, card: CardId, context: Context): Step<Cowboys> {
  const cowboys = update(before.cowboys, seat, { played: { card, face: 'up' } });
  const state = { ...before, cowboys };
  const events = toAll({ type: 'turned', seat, card });
  const options = pickOptions(cowboys, seat, card);
  if (options.length === 0) return after(events, resolveCard(state, { seat, card }, null, context));
  return { state: enter(state, { name: 'pick', seat, card, options }, context), events };
}

export function resolveCard(
  state: CowboysState,
  { seat, card }: Pick<Resolution, 'seat' | 'card'>,
  picked: Seat | null,
  context: Context,
): Step<Cowboys> {
  const { picks, effect } = cards[card];
  const subject = picks ? picked : seat;
  const cowboys = effect && subject !== null ? effect(state.cowboys, seat, subject) : state.cowboys;
  const changes = state.cowboys.flatMap((was, each) => changesTo(each, was, at(cowboys, each)));
  const resolution = { seat, card, picked, changes };
  return {
    state: enter({ ...state, cowboys }, { name: 'card', ...resolution }, context),
    events: toAll({ type: 'resolved', ...resolution }),
  };
}

/** What a card did to one cowboy, found by comparing before and after. */
function changesTo(seat: Seat, was: Cowboy, is: Cowboy): Change[] {
  const gained = is.boons.filter((boon) => !was.boons.includes(boon));
  const changes: Change[] = gained.map((boon) => ({ type: 'boon', seat, boon }));
  if (was.aim !== null && is.aim !== null && was.aim !== is.aim) {
    changes.push({ type: 'aim', seat, from: was.aim, to: is.aim });
  }
  if (was.bullet !== is.bullet) {
    changes.push({ type: is.bullet ? 'bulletRestored' : 'bulletDestroyed', seat });
  }
  if (was.played?.face === 'down' && is.played?.face === 'hacked') {
    changes.push({ type: 'hacked', seat });
  }
  return changes;
}

export function afterCard(
  state: CowboysState,
  { seat, card, picked }: Resolution,
  context: Context,
): Step<Cowboys> {
  const { sequel } = cards[card];
  if (sequel === 'volley' && at(state.cowboys, seat).bullet) return fire(state, seat, context);
  if (sequel === 'roulette' && picked !== null) {
    return takeRouletteTurn(state, { seat, turns: [] }, picked, context);
  }
  return turnNextCard(state, context);
}

export function afterRouletteTurn(
  state: CowboysState,
  roulette: RoulettePhase,
  context: Context,
): Step<Cowboys> {
  const last = roulette.turns.at(-1);
  if (!last || roulette.result !== 'goesOn') return turnNextCard(state, context);
  return takeRouletteTurn(state, roulette, nextLiving(state.cowboys, last.seat), context);
}

/** One player turns the deck's top card. */
function takeRouletteTurn(
  before: CowboysState,
  { seat: owner, turns }: Pick<RoulettePhase, 'seat' | 'turns'>,
  seat: Seat,
  context: Context,
): Step<Cowboys> {
  const roulette = { name: 'roulette', seat: owner, turns } as const;
  const [card, ...deck] = before.deck;
  if (!card) {
    return { state: enter(before, { ...roulette, result: 'deckEmpty' }, context), events: [] };
  }
  const isRed = cards[card].colour === 'red';
  const toll = tollOf(before, isRed ? [{ seat, cause: 'roulette', by: [owner] }] : []);
  const loss = toll.wounded.length > 0 ? 'wounded' : 'eliminated';
  const state = enter(
    { ...before, deck, discards: [...before.discards, card] },
    { ...roulette, turns: [...turns, { seat, card }], result: isRed ? loss : 'goesOn' },
    context,
  );
  return after(toAll({ type: 'gambled', seat, card }), takeToll(state, toll));
}

function fire(before: CowboysState, quickdraw: Seat | null, context: Context): Step<Cowboys> {
  const loaded = seatsWhere(before.cowboys, ({ alive, bullet }) => alive && bullet);
  const fired = fireVolley(before.cowboys, quickdraw === null ? loaded : [quickdraw]);
  const volley = { shots: fired.shots, ...tollOf(before, fired.eliminated) };
  const cowboys = spendBulletsAndDeflectors(before.cowboys, volley.shots);
  const state = enter({ ...before, cowboys }, { name: 'volley', quickdraw, ...volley }, context);
  return after(toAll({ type: 'fired', ...volley }), takeToll(state, volley));
}
