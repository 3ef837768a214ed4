import {
  after,
  at,
  type Context,
  clockwiseFrom,
  enter,
  type Seat,
  type Step,
  sum,
  toAll,
} from '../../engine/index.ts';
import { cardsDealer, handsDealer, haulDealer, mastermindDealer } from './deals.ts';
import { drawCue } from './narrator.ts';
import {
  type Draw,
  type Heist,
  type HeistState,
  MAX_HAUL,
  type Payout,
  type Robber,
  type Shot,
} from './types.ts';
import { equalShares, inWarehouse, playsFromHands } from './warehouse.ts';

const ROUNDS_A_HAND = 4;
const QUIET_MINI_ROUNDS = 3;

export function nextRound(before: HeistState, context: Context): Step<Heist> {
  if (before.round === before.settings.rounds) {
    return { state: enter(before, { name: 'over' }, context), events: [] };
  }
  const fresh: HeistState = {
    ...clearTable(before),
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

function clearTable(state: HeistState): HeistState {
  const robbers = state.robbers.map((one) => ({ ...one, aim: null, staying: false, card: null }));
  return { ...state, robbers, called: 0, shots: [] };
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

export function bringHaul(before: HeistState, haul: number, context: Context): Step<Heist> {
  const state = { ...before, haul, pot: before.pot + haul };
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
    cue: drawCue(context),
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

export function bang(state: HeistState, context: Context): Step<Heist> {
  const robbers = state.robbers.map((robber) => ({ ...robber, staying: false }));
  return {
    state: enter({ ...state, robbers }, { name: 'bang' }, context),
    events: toAll({ type: 'bang' }),
  };
}

export function afterBang(state: HeistState, context: Context): Step<Heist> {
  if (waitingToPlay(state).length === 0) return callNextNumber(state, context);
  return { state: enter(state, { name: 'play', when: 'late' }, context), events: [] };
}

export function waitingToPlay({ robbers }: HeistState): Seat[] {
  return inWarehouse(robbers).filter((seat) => at(robbers, seat).card === null);
}

/** Only numbers that someone holds are called. Those who fled took theirs with them. */
export function callNextNumber(state: HeistState, context: Context): Step<Heist> {
  const cards = state.robbers.map(({ standing, card }) => (standing === 'fled' ? null : card));
  const uncalled = cards.filter((card): card is number => card !== null && card > state.called);
  if (uncalled.length === 0) return afterShots(state, context);

  const number = Math.min(...uncalled);
  const draws = cards.flatMap((card, seat) => (card === number ? [drawGun(state, seat)] : []));
  const shots: Shot[] = draws.flatMap((draw) =>
    draw.result === 'fired' ? [{ by: draw.seat, at: draw.target, card: number }] : [],
  );
  const robbers = state.robbers.map(
    (robber, seat): Robber =>
      shots.some((shot) => shot.at === seat) ? { ...robber, standing: 'shot' } : robber,
  );
  const next: HeistState = {
    ...state,
    robbers,
    called: number,
    shots: [...state.shots, ...shots],
    lastEventfulMiniRound: shots.length > 0 ? state.miniRound : state.lastEventfulMiniRound,
  };
  return {
    state: enter(next, { name: 'call', number, draws }, context),
    events: toAll(...shots.map((shot) => ({ type: 'shot', ...shot }) as const)),
  };
}

function drawGun(state: HeistState, seat: Seat): Draw {
  const { standing, aim } = at(state.robbers, seat);
  if (aim === null) return { result: 'holstered', seat };
  return standing === 'shot' ? { result: 'tooSlow', seat } : { result: 'fired', seat, target: aim };
}

function afterShots(state: HeistState, context: Context): Step<Heist> {
  const standing = inWarehouse(state.robbers).length;
  const shares = equalShares(state.robbers, state.pot);
  if (standing === 0) return pay(state, 'nobody', shares, context);
  if (standing === 1 || !state.settings.showdown) return pay(state, 'split', shares, context);
  if (state.miniRound - state.lastEventfulMiniRound >= QUIET_MINI_ROUNDS) {
    return pay(state, 'stalemate', shares, context);
  }
  return openTalk({ ...clearTable(state), miniRound: state.miniRound + 1 }, context);
}

export function pay(
  state: HeistState,
  reason: Payout['reason'],
  shares: readonly number[],
  context: Context,
): Step<Heist> {
  const payout = { reason, shares, left: state.pot - sum(shares) };
  const robbers = state.robbers.map((robber, seat) => ({
    ...robber,
    notes: robber.notes + at(shares, seat),
    aim: null,
    staying: false,
  }));
  return {
    state: enter({ ...state, robbers, pot: payout.left }, { name: 'payout', payout }, context),
    events: toAll({ type: 'paid', ...payout }),
  };
}
