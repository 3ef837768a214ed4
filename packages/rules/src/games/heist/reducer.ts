import {
  type Actor,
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
  update,
  waitFor,
} from '../../engine/index.ts';
import { whyCallRefused, whyRefused } from './legality.ts';
import { talkDeadlines } from './phases/narrator.ts';
import { cardsAreDown, closePlay, playCard } from './phases/play.ts';
import { bringHaul, nextRound } from './phases/round.ts';
import { afterBang, bang, callNextNumber } from './phases/shooting.ts';
import { isTalking, talk, warn } from './phases/talk.ts';
import { waitingToPlay } from './queries.ts';
import type { HeistSettings } from './settings.ts';
import {
  type Heist,
  type HeistAction,
  type HeistRefusal,
  type HeistState,
  MAX_HAUL,
  type Robber,
} from './types.ts';
import { privateView, publicView } from './views.ts';

const PLAN_MS = 20_000;
const PLAY_MS = 15_000;
export const BANG_MS = 1_800;
const CARDS_DOWN_MS = 800;
const QUIET_CALL_MS = 1_800;
const CALL_MS = 3_500;
const QUICK_CALL_MS = 2_600;
const PAYOUT_MS = 6_000;

export function start(seats: number, settings: HeistSettings, context: Context): Step<Heist> {
  const robber: Robber = {
    notes: 0,
    standing: 'in',
    aim: null,
    haunting: null,
    staying: false,
    card: null,
    hand: [],
    tentative: null,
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
): Step<Heist> | Refusal<HeistRefusal> {
  const view = publicView(state);
  if (action.type === 'warn' || action.type === 'bang') {
    const reason = actor === 'narrator' ? whyCallRefused(view, action.type) : 'narratorOnly';
    return reason ? refuse(reason) : narrate(state, action.type, context);
  }
  if (actor === 'narrator') return refuse('playersOnly');
  const reason = whyRefused(view, privateView(state, actor), actor, action, context.scripted);
  if (reason) return refuse(reason);
  if (action.type === 'plan') {
    const { notes, tentative } = action;
    return tentative ? noteTentative(state, actor, notes) : bringHaul(state, notes, context);
  }
  if (action.type === 'play') {
    const { card, tentative } = action;
    return tentative ? noteTentative(state, actor, card) : playCard(state, actor, card, context);
  }
  return isTalking(state) ? talk(state, actor, action, context) : refuse('notNow');
}

function noteTentative(state: HeistState, seat: Seat, tentative: number): Step<Heist> {
  return { state: { ...state, robbers: update(state.robbers, seat, { tentative }) }, events: [] };
}

function narrate(state: HeistState, call: 'warn' | 'bang', context: Context): Step<Heist> {
  return call === 'warn' && isTalking(state) ? warn(state, context) : bang(state, context);
}

export function deadlines(state: HeistState, tempo: Tempo): Deadline<Heist['timer']>[] {
  const { phase, since } = state;
  const timer = 'phase';
  switch (phase.name) {
    case 'plan':
      return [{ timer, ...waitFor(PLAN_MS, since, tempo) }];
    case 'play':
      if (cardsAreDown(state)) return [{ timer, ...narratedBeat(CARDS_DOWN_MS, since, tempo) }];
      return [{ timer, ...waitFor(PLAY_MS, since, tempo) }];
    case 'talk':
      return talkDeadlines({ ...state, phase }, tempo);
    case 'bang':
      // The first number is the narrator's to call, but late hands need no call to be played.
      if (waitingToPlay(state).length > 0) return [{ timer, ...beat(BANG_MS, since, tempo) }];
      return [{ timer, ...narratedBeat(BANG_MS, since, tempo) }];
    case 'call': {
      if (state.settings.quickCalls)
        return [{ timer, ...narratedBeat(QUICK_CALL_MS, since, tempo) }];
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
      return bringHaul(
        state,
        at(state.robbers, state.phase.mastermind).tentative ?? MAX_HAUL,
        context,
      );
    case 'play':
      return cardsAreDown(state) ? callNextNumber(state, context) : closePlay(state, context);
    case 'bang':
      return afterBang(state, context);
    case 'call':
      return callNextNumber(state, context);
    default:
      return nextRound(state, context);
  }
}
