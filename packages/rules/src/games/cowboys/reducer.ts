import {
  type Actor,
  allSeats,
  at,
  beat,
  type Context,
  type Deadline,
  enter,
  fixedTime,
  hauntedByCrowd,
  narratedBeat,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type Tempo,
  update,
  waitFor,
} from '../../engine/index.ts';
import { setUpDealer } from './deals.ts';
import { whyRefused } from './legality.ts';
import { aim, openRound, showAims, startCount } from './phases/aiming.ts';
import { passBadge, refillHands } from './phases/badge.ts';
import { haunt, spook } from './phases/haunting.ts';
import { askForCards, layOverdueCard, notReady, ready } from './phases/ready.ts';
import { afterCard, afterRouletteTurn, resolveCard, turnNextCard } from './phases/resolve.ts';
import { survivors } from './queries.ts';
import type { CowboysSettings } from './settings.ts';
import {
  COUNT_MS,
  type Cowboy,
  type Cowboys,
  type CowboysAction,
  type CowboysRefusal,
  type CowboysState,
  type Resolution,
  type Tentative,
} from './types.ts';
import { privateView, publicView } from './views.ts';

const SPIN_MS = 4_500;
const AIM_MS = 20_000;
const DRAW_MS = 2_000;
const SPOOK_MS = 3_000;
const READY_MS = 30_000;
const PICK_MS = 15_000;
const CARD_MS = 3_500;
const BRISK_CARD_MS = 2_800;
const BRISK_PLAIN_CARD_MS = 1_800;
const ROULETTE_TURN_MS = 1_200;
const LAST_ROULETTE_TURN_MS = 3_500;
const VOLLEY_MS = 3_000;
const SHOT_MS = 900;
const BRISK_SHOT_MS = 600;
const BADGE_MS = 2_500;

export function start(seats: number, settings: CowboysSettings, context: Context): Step<Cowboys> {
  const { sheriff, deck } = context.deal(setUpDealer(seats));
  const cowboy: Cowboy = {
    alive: true,
    lives: settings.lives,
    haunts: null,
    downfall: null,
    hand: [],
    aim: null,
    bullet: true,
    boons: [],
    played: null,
    tentative: {},
  };
  const state: CowboysState = {
    settings,
    turn: 0,
    since: context.now,
    phase: { name: 'spin' },
    round: 1,
    sheriff,
    cowboys: allSeats(seats).map(() => cowboy),
    deck,
    discards: [],
  };
  return { state: refillHands(state, context), events: [] };
}

export function act(
  state: CowboysState,
  seat: Actor,
  action: CowboysAction,
  context: Context,
): Step<Cowboys> | Refusal<CowboysRefusal> {
  if (seat === 'narrator') return refuse('playersOnly');
  const reason = whyRefused(publicView(state), privateView(state, seat), seat, action);
  if (reason) return refuse(reason);
  switch (action.type) {
    case 'aim':
      return aim(state, seat, action.target);
    case 'haunt':
      return haunt(state, seat, action.target);
    case 'count':
      return startCount(state, context);
    case 'ready':
      if (action.tentative) return noteTentative(state, seat, { card: action.card });
      return ready(state, seat, action.card, context);
    case 'pick':
      if (action.tentative) return noteTentative(state, seat, { target: action.target });
      if (state.phase.name !== 'pick') return refuse('notNow');
      return resolveCard(state, state.phase, action.target, context);
  }
}

function noteTentative(state: CowboysState, seat: Seat, tentative: Tentative): Step<Cowboys> {
  return { state: { ...state, cowboys: update(state.cowboys, seat, { tentative }) }, events: [] };
}

export function deadlines(
  { phase, since, settings }: CowboysState,
  tempo: Tempo,
): Deadline<null>[] {
  const timer = null;
  switch (phase.name) {
    case 'spin':
      return [{ timer, ...beat(SPIN_MS, since, tempo) }];
    case 'aim':
      return [{ timer, ...waitFor(AIM_MS, since, tempo) }];
    case 'count':
      return [{ timer, ...fixedTime(COUNT_MS, since) }];
    case 'draw':
      return [{ timer, ...beat(DRAW_MS, since, tempo) }];
    case 'spook':
      return [{ timer, ...beat(SPOOK_MS, since, tempo) }];
    case 'ready':
      return [{ timer, ...waitFor(READY_MS, since, tempo) }];
    case 'pick':
      return [{ timer, ...waitFor(PICK_MS, since, tempo) }];
    case 'card':
      return [
        { timer, ...narratedBeat(settings.brisk ? briskCardMs(phase) : CARD_MS, since, tempo) },
      ];
    case 'roulette': {
      const ms = phase.result === 'goesOn' ? ROULETTE_TURN_MS : LAST_ROULETTE_TURN_MS;
      return [{ timer, ...beat(ms, since, tempo) }];
    }
    case 'volley': {
      const ms = VOLLEY_MS + (settings.brisk ? BRISK_SHOT_MS : SHOT_MS) * phase.shots.length;
      return [{ timer, ...narratedBeat(ms, since, tempo) }];
    }
    case 'badge':
      return [{ timer, ...beat(BADGE_MS, since, tempo) }];
    case 'over':
      return [];
  }
}

/** A card that changed nothing for anyone else is quickly understood. */
function briskCardMs({ seat, changes }: Resolution): number {
  return changes.every((change) => change.seat === seat) ? BRISK_PLAIN_CARD_MS : BRISK_CARD_MS;
}

export function expire(state: CowboysState, context: Context): Step<Cowboys> {
  const { phase } = state;
  if (survivors(state).length <= 1) {
    return { state: enter(state, { name: 'over' }, context), events: [] };
  }
  switch (phase.name) {
    case 'aim':
      return startCount(state, context);
    case 'count':
      return showAims(state, context);
    case 'draw':
      return state.cowboys.some(({ haunts }) => haunts !== null) || hauntedByCrowd(state) !== null
        ? spook(state, context)
        : askForCards(state, context);
    case 'spook':
      return askForCards(state, context);
    case 'ready':
      return turnNextCard(notReady(state).reduce(layOverdueCard, state), context);
    case 'pick': {
      const { target } = at(state.cowboys, phase.seat).tentative;
      return resolveCard(state, phase, target ?? at(phase.options, 0), context);
    }
    case 'card':
      return afterCard(state, phase, context);
    case 'roulette':
      return afterRouletteTurn(state, phase, context);
    case 'volley':
      return phase.quickdraw === null ? passBadge(state, context) : turnNextCard(state, context);
    default:
      return openRound(state, context);
  }
}
