import {
  after,
  type Context,
  enter,
  type Seat,
  type Step,
  seatsWhere,
  sum,
  toAll,
  update,
} from '../../../engine/index.ts';
import { isInPlay, isStaredDown, raisedGuns } from '../queries.ts';
import {
  type AnswersPhase,
  FULL_TENSION,
  type Jiangju,
  type JiangjuState,
  type Move,
  type SirensCause,
} from '../types.ts';
import { announce, applyMove } from './moves.ts';

export const COOLDOWN_MS = 4_000;

export function openStandoff(state: JiangjuState, context: Context): Step<Jiangju> {
  return resumeStandoff({ ...state, quietSince: context.now }, context);
}

/** A move that raises the tension. The turn does not change, so others' moves stay valid. */
export function makeMove(
  before: JiangjuState,
  seat: Seat,
  move: Move,
  context: Context,
): Step<Jiangju> {
  const shared = before.settings.tension === 'shared';
  const unstaring = { ...before, players: update(before.players, seat, { staring: false }) };
  const paid = raiseTension(unstaring, (each) => shared || each === seat, context);
  const { state, events } = applyMove(paid, seat, move, false);
  if (move.type === 'cock') return after(events, openAnswers(state, seat, context));
  if (!state.players.some(isInPlay)) return after(events, endStandoff(state, context));
  const cooldown = shared ? { seat, until: context.now + COOLDOWN_MS } : null;
  return { state: { ...state, phase: { name: 'standoff', cooldown } }, events };
}

export function stayInStandoff(before: JiangjuState, seat: Seat, context: Context): Step<Jiangju> {
  const state = { ...before, players: update(before.players, seat, { staying: true }) };
  const allStayed = state.players.filter(isInPlay).every(({ staying }) => staying);
  return allStayed ? soundSirens(state, 'allStayed', context) : { state, events: [] };
}

/** Sirens start a new turn, so that a doubled `press` or `stay` counts once. */
export function soundSirens(
  before: JiangjuState,
  cause: SirensCause,
  context: Context,
): Step<Jiangju> {
  const raised = raiseTension(before, () => true, context);
  const { state, events } = announce(raised, { type: 'sirens', cause });
  return after(events, resumeStandoff(state, context));
}

function raiseTension(
  state: JiangjuState,
  rises: (seat: Seat) => boolean,
  context: Context,
): JiangjuState {
  const players = state.players.map((player, seat) => ({
    ...player,
    track: Math.min(FULL_TENSION, player.track + (rises(seat) ? 1 : 0)),
    staying: false,
  }));
  return { ...state, players, quietSince: context.now };
}

function openAnswers(state: JiangjuState, cocker: Seat, context: Context): Step<Jiangju> {
  const waitingFor = seatsWhere(
    state.players,
    (player, seat) =>
      seat !== cocker && raisedGuns(player) > 0 && !isStaredDown(state.players, seat),
  );
  if (waitingFor.length === 0) return resumeStandoff(state, context);
  return { state: enter(state, { name: 'answers', cocker, waitingFor }, context), events: [] };
}

/** A free aim after a cock, or null for a `stay`. */
export function answer(
  before: JiangjuState,
  answers: AnswersPhase,
  seat: Seat,
  move: Move | null,
  context: Context,
): Step<Jiangju> {
  const { state, events } = move
    ? applyMove(before, seat, move, true)
    : { state: before, events: [] };
  const waitingFor = answers.waitingFor.filter((each) => each !== seat);
  if (waitingFor.length === 0) return after(events, resumeStandoff(state, context));
  return { state: { ...state, phase: { ...answers, waitingFor } }, events };
}

/** Returns to the standoff with no cooldown, or ends it if nobody is in play. */
export function resumeStandoff(state: JiangjuState, context: Context): Step<Jiangju> {
  if (!state.players.some(isInPlay)) return endStandoff(state, context);
  return { state: enter(state, { name: 'standoff', cooldown: null }, context), events: [] };
}

export function lowerLastGun(
  before: JiangjuState,
  seat: Seat,
  move: Move,
  context: Context,
): Step<Jiangju> {
  const { state, events } = applyMove(before, seat, move, true);
  return after(events, endStandoff(state, context));
}

function endStandoff(state: JiangjuState, context: Context): Step<Jiangju> {
  const raised = state.players.map(raisedGuns);
  if (sum(raised) === 0) {
    return {
      state: enter(state, { name: 'flowers' }, context),
      events: toAll({ type: 'flowers' }),
    };
  }
  if (sum(raised) > 1 || state.settings.tension !== 'shared') return leadUpToBang(state, context);
  return { state: enter(state, { name: 'lastGun', seat: raised.indexOf(1) }, context), events: [] };
}

/** The last step before the bang: a pause or, with Thunderclap, aiming in the dark. */
export function leadUpToBang(state: JiangjuState, context: Context): Step<Jiangju> {
  if (!state.settings.thunderclap) {
    return { state: enter(state, { name: 'breath', dark: false }, context), events: [] };
  }
  const players = state.players.map((player) => ({ ...player, staring: false }));
  return {
    state: enter({ ...state, players }, { name: 'dark' }, context),
    events: toAll({ type: 'lightsOut' }),
  };
}
