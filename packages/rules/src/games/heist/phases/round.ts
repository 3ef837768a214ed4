import {
  after,
  at,
  type Context,
  clockwiseFrom,
  enter,
  releaseCrowd,
  type Seat,
  type Step,
  toAll,
} from '../../../engine/index.ts';
import { cardsDealer, handsDealer, haulDealer, mastermindDealer } from '../deals.ts';
import { haulBonus, inWarehouse, playsFromHands } from '../queries.ts';
import { type Heist, type HeistState, MAX_HAUL, type Robber } from '../types.ts';
import { drawTiming } from './narrator.ts';

const ROUNDS_A_HAND = 4;

export function nextRound(before: HeistState, context: Context): Step<Heist> {
  if (before.round === before.settings.rounds) {
    return { state: enter(before, { name: 'over' }, context), events: [] };
  }
  const fresh: HeistState = {
    ...clearAimsAndCards(before),
    round: before.round + 1,
    miniRound: 0,
    lastEventfulMiniRound: 0,
    haul: 0,
  };
  const state = refillHands({ ...fresh, robbers: fresh.robbers.map(recover) }, context);
  if (inWarehouse(state.robbers).length === 0) {
    return { state: enter(state, { name: 'layLow' }, context), events: [] };
  }
  switch (state.settings.haul) {
    case 'fixed':
      return bringHaul(state, MAX_HAUL, context);
    case 'random':
      return bringHaul(state, context.deal(haulDealer).haul, context);
    case 'mastermind': {
      const mastermind = nextMastermind(state, context);
      const planning = { ...state, lastMastermind: mastermind };
      return { state: enter(planning, { name: 'plan', mastermind }, context), events: [] };
    }
  }
}

export function clearAimsAndCards(state: HeistState): HeistState {
  const robbers = state.robbers.map((one) => ({
    ...one,
    aim: null,
    haunting: null,
    staying: false,
    card: null,
  }));
  return { ...releaseCrowd(state), robbers, called: 0, shots: [] };
}

function recover(robber: Robber): Robber {
  return { ...robber, standing: robber.standing === 'shot' ? 'resting' : 'in' };
}

function refillHands(state: HeistState, context: Context): HeistState {
  if (!playsFromHands(state) || state.round % ROUNDS_A_HAND !== 1) return state;
  const { hands } = context.deal(handsDealer(state.robbers.length));
  const robbers = state.robbers.map((robber, seat) => ({
    ...robber,
    hand: at(hands, seat).toSorted((a, b) => a - b),
  }));
  return { ...state, robbers };
}

function nextMastermind(state: HeistState, context: Context): Seat {
  const attendees = inWarehouse(state.robbers);
  if (state.settings.mastermind === 'random') {
    return context.deal(mastermindDealer(attendees)).mastermind;
  }
  const first = state.lastMastermind === null ? 0 : state.lastMastermind + 1;
  const inLine = clockwiseFrom(first, state.robbers.length);
  return at(
    inLine.filter((seat) => attendees.includes(seat)),
    0,
  );
}

export function bringHaul(before: HeistState, job: number, context: Context): Step<Heist> {
  const haul = job + haulBonus(before);
  const robbers = before.robbers.map((robber) => ({ ...robber, tentative: null }));
  const state = { ...before, robbers, haul, pot: before.pot + haul };
  const events = toAll({ type: 'hauled', notes: haul, pot: state.pot });
  if (state.settings.cards === 'hand-early') {
    return { state: enter(state, { name: 'play', when: 'early' }, context), events };
  }
  return after(events, openTalk(state, context));
}

export function openTalk(before: HeistState, context: Context): Step<Heist> {
  const state = playsFromHands(before) ? before : dealCards(before, context);
  const talk = {
    name: 'talk',
    proposal: null,
    warnedAt: null,
    aimChangedAt: context.now,
    settledAt: inWarehouse(state.robbers).length <= 1 ? context.now : null,
    cue: drawTiming(context),
  } as const;
  return { state: enter(state, talk, context), events: [] };
}

function dealCards(state: HeistState, context: Context): HeistState {
  const { cards } = context.deal(cardsDealer(state));
  return {
    ...state,
    robbers: state.robbers.map((one, seat) => ({ ...one, card: at(cards, seat) })),
  };
}
