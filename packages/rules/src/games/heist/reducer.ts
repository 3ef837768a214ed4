import {
  type Actor,
  after,
  allSeats,
  at,
  beat,
  type Context,
  type Deadline,
  narratedBeat,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type Tempo,
  toAll,
  update,
  waitFor,
} from '../../engine/index.ts';
import { talkDeadlines } from './narrator.ts';
import {
  afterBang,
  bang,
  bringHaul,
  callNextNumber,
  nextRound,
  openTalk,
  waitingToPlay,
} from './round.ts';
import { isTalking, talk, warn } from './talk.ts';
import {
  type Heist,
  type HeistAction,
  type HeistRefusal,
  type HeistSettings,
  type HeistState,
  MAX_HAUL,
  type Robber,
} from './types.ts';

type Result = Step<Heist> | Refusal<HeistRefusal>;

const PLAN_MS = 20_000;
const PLAY_MS = 15_000;
const BANG_MS = 1_800;
const QUIET_CALL_MS = 1_800;
const CALL_MS = 3_500;
const PAYOUT_MS = 6_000;

export function start(seats: number, settings: HeistSettings, context: Context): Step<Heist> {
  const robber: Robber = {
    notes: 0,
    standing: 'in',
    aim: null,
    staying: false,
    card: null,
    hand: [],
  };
  const beforeFirstRound: HeistState = {
    settings,
    turn: 0,
    since: context.now,
    phase: { name: 'layLow' },
    round: 0,
    miniRound: 0,
    lastEventfulMiniRound: 0,
    robbers: allSeats(seats).map(() => robber),
    haul: 0,
    pot: 0,
    called: 0,
    shots: [],
    lastMastermind: null,
    proposalsMade: 0,
  };
  return nextRound(beforeFirstRound, context);
}

export function act(
  state: HeistState,
  actor: Actor,
  action: HeistAction,
  context: Context,
): Result {
  if (action.type === 'warn' || action.type === 'bang') {
    return actor === 'narrator' ? narrate(state, action.type, context) : refuse('narratorOnly');
  }
  if (actor === 'narrator') return refuse('playersOnly');
  if (at(state.robbers, actor).standing !== 'in') return refuse('notInWarehouse');
  if (action.type === 'plan') return plan(state, actor, action.notes, context);
  if (action.type === 'play') return play(state, actor, action.card, context);
  return isTalking(state) ? talk(state, actor, action, context) : refuse('notNow');
}

function narrate(state: HeistState, call: 'warn' | 'bang', context: Context): Result {
  if (!isTalking(state)) return refuse('notNow');
  if (call === 'bang') return bang(state, context);
  return state.phase.warnedAt === null ? warn(state, context) : refuse('alreadyWarned');
}

function plan(state: HeistState, seat: Seat, notes: number, context: Context): Result {
  if (state.phase.name !== 'plan') return refuse('notNow');
  if (state.phase.mastermind !== seat) return refuse('notMastermind');
  return bringHaul(state, notes, context);
}

function play(before: HeistState, seat: Seat, card: number, context: Context): Result {
  if (before.phase.name !== 'play') return refuse('notNow');
  const robber = at(before.robbers, seat);
  if (robber.card !== null) return refuse('alreadyPlayed');
  if (!robber.hand.includes(card)) return refuse('notInHand');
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

function closePlay(before: HeistState, context: Context): Step<Heist> {
  const state = waitingToPlay(before).reduce(layHighestCard, before);
  const early = state.settings.cards === 'hand-early';
  return early ? openTalk(state, context) : callNextNumber(state, context);
}

export function deadlines({ phase, since }: HeistState, tempo: Tempo): Deadline<Heist['timer']>[] {
  const timer = 'phase';
  switch (phase.name) {
    case 'plan':
      return [{ timer, ...waitFor(PLAN_MS, since, tempo) }];
    case 'play':
      return [{ timer, ...waitFor(PLAY_MS, since, tempo) }];
    case 'talk':
      return talkDeadlines(phase, since, tempo);
    case 'bang':
      return [{ timer, ...beat(BANG_MS, since, tempo) }];
    case 'call': {
      const quiet = phase.draws.every(({ result }) => result === 'holstered');
      return [{ timer, ...narratedBeat(quiet ? QUIET_CALL_MS : CALL_MS, since, tempo) }];
    }
    case 'payout':
    case 'layLow':
      return [{ timer, ...narratedBeat(PAYOUT_MS, since, tempo) }];
    case 'over':
      return [];
  }
}

export function expire(state: HeistState, context: Context, timer: Heist['timer']): Step<Heist> {
  if (isTalking(state)) return timer === 'warn' ? warn(state, context) : bang(state, context);
  switch (state.phase.name) {
    case 'plan':
      return bringHaul(state, MAX_HAUL, context);
    case 'play':
      return closePlay(state, context);
    case 'bang':
      return afterBang(state, context);
    case 'call':
      return callNextNumber(state, context);
    default:
      return nextRound(state, context);
  }
}
