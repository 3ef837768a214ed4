import {
  type Actor,
  after,
  type Context,
  enter,
  type Outcome,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  toAll,
} from '../../engine/index.ts';
import { aimInSecret, closeAiming, finishAiming } from './aiming.ts';
import { obstacle } from './obstacles.ts';
import { afterRoles, bang, dealRound, nextRound, scoreNextLine } from './round.ts';
import { bestHands } from './scoring.ts';
import { type JiangjuSettings, settleSettings } from './settings.ts';
import {
  answer,
  brace,
  holdStill,
  lowerLastGun,
  makeMove,
  openStandoff,
  resume,
  soundSirens,
} from './standoff.ts';
import { openFlashback, setScene } from './story.ts';
import type {
  Jiangju,
  JiangjuAction,
  JiangjuPhase,
  JiangjuRefusal,
  JiangjuState,
  Move,
} from './types.ts';
import { publicView } from './views.ts';

export function start(seats: number, settings: JiangjuSettings, context: Context): Step<Jiangju> {
  const beforeFirstRound: JiangjuState = {
    settings: settleSettings(settings, seats),
    turn: 0,
    since: context.now,
    phase: { name: settings.mode === 'story' ? 'consent' : 'look' },
    round: 0,
    players: [],
    happenings: [],
    quietSince: context.now,
    shots: null,
    takers: [],
    scenes: [],
    prompts: [],
  };
  return { state: dealRound(beforeFirstRound, seats, context), events: [] };
}

export function act(
  state: JiangjuState,
  actor: Actor,
  action: JiangjuAction,
  context: Context,
): Step<Jiangju> | Refusal<JiangjuRefusal> {
  if (action.type === 'press') {
    if (actor !== 'narrator') return refuse('narratorOnly');
    if (state.phase.name !== 'standoff') return refuse('notNow');
    return soundSirens(state, 'press', context);
  }
  if (actor === 'narrator') return refuse('playersOnly');
  const reason = obstacle(publicView(state), actor, action);
  if (reason) return refuse(reason);
  if (action.type !== 'stay') return move(state, actor, action, context);
  return after(toAll({ type: 'stayed', seat: actor }), stay(state, actor, context));
}

function move(state: JiangjuState, seat: Seat, action: Move, context: Context): Step<Jiangju> {
  const { phase } = state;
  if (phase.name === 'answers') return answer(state, phase, seat, action, context);
  if (phase.name === 'lastGun') return lowerLastGun(state, seat, action, context);
  if (phase.name !== 'standoff' && action.type === 'aim') {
    return aimInSecret(state, seat, action.gun, action.target);
  }
  return makeMove(state, seat, action, context);
}

function stay(state: JiangjuState, seat: Seat, context: Context): Step<Jiangju> {
  switch (state.phase.name) {
    case 'draw':
    case 'dark':
      return finishAiming(state, seat, context);
    case 'standoff':
      return holdStill(state, seat, context);
    case 'answers':
      return answer(state, state.phase, seat, null, context);
    default:
      return closePhase(state, context);
  }
}

export function expire(
  state: JiangjuState,
  context: Context,
  timer: Jiangju['timer'],
): Step<Jiangju> {
  if (timer === 'phase') return closePhase(state, context);
  return { state: { ...state, phase: { name: 'standoff', cooldown: null } }, events: [] };
}

function closePhase(state: JiangjuState, context: Context): Step<Jiangju> {
  const { phase } = state;
  const open = (next: JiangjuPhase): Step<Jiangju> => ({
    state: enter(state, next, context),
    events: [],
  });
  switch (phase.name) {
    case 'consent':
      return open({ name: 'look' });
    case 'look':
      return state.settings.mode === 'story' ? setScene(state, context) : open({ name: 'draw' });
    case 'scene':
      return openFlashback(state, 0, context);
    case 'flashback':
      return openFlashback(state, phase.seat + 1, context);
    case 'draw':
    case 'dark':
      return closeAiming(state, context);
    case 'drawn':
      return openStandoff(state, context);
    case 'standoff':
      return soundSirens(state, 'quiet', context);
    case 'answers':
      return resume(state, context);
    case 'lastGun':
      return brace(state, context);
    case 'breath':
      if (phase.dark && phase.count > 1) return open({ ...phase, count: phase.count - 1 });
      return bang(state, context);
    case 'bang':
      return open({ name: 'roles' });
    case 'roles':
      return afterRoles(state, context);
    case 'score':
      return scoreNextLine(state, phase.lines.length, context);
    case 'doves':
      return nextRound(state, context);
    case 'flowers':
      return open({ name: 'over', ending: { reason: 'flowers' } });
    case 'ending':
    case 'over':
      return open({ name: 'over', ending: phase.ending });
  }
}

export function outcome({ phase, players }: JiangjuState): Outcome | null {
  if (phase.name !== 'over') return null;
  if (phase.ending.reason === 'flowers') return { winners: [] };
  return { winners: bestHands(players.map(({ cards }) => cards)) };
}
