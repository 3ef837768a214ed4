import {
  type Actor,
  after,
  beat,
  type Context,
  type Deadline,
  enter,
  fixedTime,
  narratedBeat,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type Tempo,
  toAll,
  waitFor,
} from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import { aimInSecret, closeAiming, finishAiming } from './phases/aiming.ts';
import { afterBang, haunt } from './phases/haunting.ts';
import { afterRoles, bang, dealRound, nextRound, scoreNextLine } from './phases/round.ts';
import {
  answer,
  leadUpToBang,
  lowerLastGun,
  makeMove,
  openStandoff,
  resumeStandoff,
  soundSirens,
  stayInStandoff,
} from './phases/standoff.ts';
import { openFlashback, setScene } from './phases/story.ts';
import { isInPlay } from './queries.ts';
import { type JiangjuSettings, resolveSettings } from './settings.ts';
import type {
  Jiangju,
  JiangjuAction,
  JiangjuPhase,
  JiangjuRefusal,
  JiangjuState,
  Move,
} from './types.ts';
import { publicView } from './views.ts';

const QUIET_MS = 45_000;
const QUIET_ALONE_MS = 15_000;

type Timing = readonly [kind: typeof beat, ms: number];

/**
 * The table talks something over: until a human narrator ends it, or else against a clock. No
 * player's move ends it, so even an untimed match has that clock.
 */
function discussion(ms: number, since: number, tempo: Tempo): ReturnType<typeof beat> {
  if (tempo.narrator === 'human') return narratedBeat(ms, since, tempo);
  return limitedWait(ms, since, tempo);
}

/** A wait that has a clock even in an untimed match. */
function limitedWait(ms: number, since: number, tempo: Tempo): ReturnType<typeof beat> {
  return waitFor(ms, since, tempo.pace === 'untimed' ? { ...tempo, pace: 'relaxed' } : tempo);
}

const timings: Record<Exclude<JiangjuPhase['name'], 'standoff' | 'over'>, Timing> = {
  consent: [discussion, 45_000],
  look: [beat, 7_000],
  scene: [narratedBeat, 12_000],
  flashback: [waitFor, 30_000],
  draw: [waitFor, 20_000],
  drawn: [beat, 2_000],
  answers: [waitFor, 6_000],
  lastGun: [waitFor, 6_000],
  dark: [waitFor, 10_000],
  breath: [beat, 3_000],
  bang: [narratedBeat, 4_500],
  haunting: [limitedWait, 8_000],
  roles: [narratedBeat, 6_000],
  score: [beat, 2_400],
  doves: [narratedBeat, 6_000],
  ending: [narratedBeat, 6_000],
  flowers: [narratedBeat, 8_000],
};

const countTiming: Timing = [beat, 1_000];
/** With quick scoring the whole ledger is read in one beat. */
const ledgerTiming: Timing = [narratedBeat, 8_000];
/** Long enough to see whom the last ghost chose. */
const LAST_HAUNT_MS = 1_500;

export function start(seats: number, settings: JiangjuSettings, context: Context): Step<Jiangju> {
  const beforeFirstRound: JiangjuState = {
    settings: resolveSettings(settings, seats),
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
  const reason = whyRefused(publicView(state), actor, action);
  if (reason) return refuse(reason);
  if (action.type === 'haunt') return haunt(state, actor, action.target, context);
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
      return stayInStandoff(state, seat, context);
    case 'answers':
      return answer(state, state.phase, seat, null, context);
    default:
      return closePhase(state, context);
  }
}

export function deadlines(state: JiangjuState, tempo: Tempo): Deadline<Jiangju['timer']>[] {
  const { phase } = state;
  if (phase.name === 'over') return [];
  if (phase.name !== 'standoff') {
    const [kind, ms] = specialTiming(state) ?? timings[phase.name];
    const closing = { timer: 'phase', ...kind(ms, state.since, tempo) } as const;
    if (phase.name !== 'haunting' || phase.settledAt === null) return [closing];
    return [closing, { timer: 'phase', ...fixedTime(LAST_HAUNT_MS, phase.settledAt) }];
  }
  const quietMs = state.players.filter(isInPlay).length === 1 ? QUIET_ALONE_MS : QUIET_MS;
  const sirens = { timer: 'phase', ...waitFor(quietMs, state.quietSince, tempo) } as const;
  if (!phase.cooldown) return [sirens];
  return [sirens, { kind: 'rule', at: phase.cooldown.until, timer: 'cooldown' }];
}

function specialTiming({ phase, settings }: JiangjuState): Timing | null {
  if (phase.name === 'breath' && phase.dark) return countTiming;
  return phase.name === 'doves' && settings.quickScoring ? ledgerTiming : null;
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
      return resumeStandoff(state, context);
    case 'lastGun':
      return leadUpToBang(state, context);
    case 'breath':
      if (phase.dark && phase.count > 1) return open({ ...phase, count: phase.count - 1 });
      return bang(state, context);
    case 'bang':
      return afterBang(state, context);
    case 'haunting':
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
