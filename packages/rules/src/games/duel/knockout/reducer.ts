import {
  type Actor,
  after,
  at,
  beat,
  type Context,
  type Deadline,
  enter,
  isRefusal,
  type Outcome,
  type Refusal,
  refuse,
  type Step,
  type Tempo,
  toAll,
  waitFor,
} from '../../../engine/index.ts';
import { bothLocked, lock } from '../phases/choose.ts';
import { revealMs } from '../phases/reveal.ts';
import { isFinished } from '../queries.ts';
import * as single from '../reducer.ts';
import type { DuelSettings } from '../settings.ts';
import type { DuelAction, DuelState } from '../types.ts';
import { drawBracket, finalOf, placeIn, recordResult, seatsOf } from './bracket.ts';
import { orderDealer, tossDealer } from './deals.ts';
import type { Knockout, KnockoutEvent, KnockoutState, Tie, WinReason } from './types.ts';

const PAIRING_MS = 6_000;
const KNOCKED_OUT_MS = 4_500;
const ROUNDS_A_HIT = 10;

/**
 * The round after which a duel is stopped, so that one pair cannot keep the rest waiting.
 * Nobody waits for the final, which has no limit.
 */
export function roundLimit(
  bracket: Pick<KnockoutState, 'settings' | 'stage'> & { readonly ties: readonly Tie<unknown>[] },
): number | null {
  const isFinal = bracket.stage === finalOf(bracket.ties).stage;
  return isFinal ? null : bracket.settings.target * ROUNDS_A_HIT;
}

export function start(seats: number, settings: DuelSettings, context: Context): Step<Knockout> {
  const state: KnockoutState = {
    settings,
    seats,
    turn: 0,
    since: context.now,
    phase: { name: 'pairing' },
    stage: 0,
    round: 1,
    ties: drawBracket(context.deal(orderDealer(seats)).order),
  };
  return announcePairs(state);
}

export function act(
  state: KnockoutState,
  seat: Actor,
  { move }: DuelAction,
  context: Context,
): Step<Knockout> | Refusal<Knockout['refusal']> {
  if (seat === 'narrator') return refuse('playersOnly');
  if (state.phase.name !== 'choose') return refuse('notNow');
  const place = placeIn(state.ties, state.stage, seat);
  const tie = state.ties[place];
  if (!tie || !isLive(tie)) return refuse('notDuelling');
  const duel = lock(tie.duel, tie.seats.indexOf(seat), move);
  if (isRefusal(duel)) return duel;

  const locked = { ...state, ties: state.ties.with(place, { ...tie, duel }) };
  const events = toAll({ type: 'locked', seat });
  const allLocked = locked.ties.every((each) => !isLive(each) || bothLocked(each.duel));
  return allLocked ? after(events, reveal(locked, context)) : { state: locked, events };
}

export function deadlines(state: KnockoutState, tempo: Tempo): Deadline<null>[] {
  switch (state.phase.name) {
    case 'pairing':
      return [{ timer: null, ...beat(PAIRING_MS, state.since, tempo) }];
    case 'choose':
      return [{ timer: null, ...waitFor(single.CHOOSE_MS, state.since, tempo) }];
    case 'reveal': {
      const lengths = state.ties
        .filter(isLive)
        .map(({ duel, result }) => (result ? KNOCKED_OUT_MS : revealMs(duel)));
      return [{ timer: null, ...beat(Math.max(...lengths), state.since, tempo) }];
    }
    case 'over':
      return [];
  }
}

export function expire(state: KnockoutState, context: Context): Step<Knockout> {
  if (state.phase.name === 'pairing') return beginStage(state, context);
  return state.phase.name === 'choose' ? reveal(state, context) : afterReveal(state, context);
}

export function outcome({ phase, ties }: KnockoutState): Outcome | null {
  const { result } = finalOf(ties);
  return phase.name === 'over' && result ? { winners: [result.winner] } : null;
}

function isLive(tie: Tie): tie is Tie & { readonly duel: DuelState } {
  return tie.duel !== null && tie.duel.phase.name !== 'over';
}

function isDue(tie: Tie, { stage }: KnockoutState): boolean {
  return tie.stage === stage && tie.result === null;
}

function announcePairs(state: KnockoutState): Step<Knockout> {
  const pairs = state.ties.filter((tie) => isDue(tie, state)).map(seatsOf);
  return { state, events: toAll({ type: 'paired', pairs }) };
}

function beginStage(state: KnockoutState, context: Context): Step<Knockout> {
  const duel = single.start(state.settings, context).state;
  const ties = state.ties.map((tie) => (isDue(tie, state) ? { ...tie, duel } : tie));
  return { state: enter({ ...state, ties }, { name: 'choose' }, context), events: [] };
}

/** Reveals the round in all the stage's duels at once. */
function reveal(state: KnockoutState, context: Context): Step<Knockout> {
  let ties = state.ties.map((tie) =>
    isLive(tie) ? { ...tie, duel: single.expire(tie.duel, context).state } : tie,
  );
  const exchanges = ties
    .filter(isLive)
    .map((tie) => ({ seats: seatsOf(tie), plays: tie.duel.plays ?? [] }));
  const events: KnockoutEvent[] = [{ type: 'volley', exchanges }];
  const timeIsUp = state.round === roundLimit(state);
  for (const [place, tie] of ties.entries()) {
    if (!isLive(tie) || !(timeIsUp || isFinished(tie.duel))) continue;
    const { side, by } = judge(tie.duel, context);
    const winner = at(seatsOf(tie), side);
    ties = recordResult(ties, place, { winner, by });
    events.push({ type: 'settled', winner, loser: at(seatsOf(tie), 1 - side), by });
  }
  return {
    state: enter({ ...state, ties }, { name: 'reveal' }, context),
    events: toAll(...events),
  };
}

/** Someone must go through: whoever has more hits, else more energy, else the luck of a toss. */
function judge(
  { duellists, settings }: DuelState,
  context: Context,
): { side: number; by: WinReason } {
  for (const measure of ['hits', 'energy'] as const) {
    const lead = at(duellists, 1)[measure] - at(duellists, 0)[measure];
    if (lead === 0) continue;
    const side = Number(lead > 0);
    return { side, by: at(duellists, side).hits >= settings.target ? 'target' : measure };
  }
  return { side: context.deal(tossDealer).toss, by: 'toss' };
}

function afterReveal(state: KnockoutState, context: Context): Step<Knockout> {
  const ties = state.ties.map((tie) => {
    if (!isLive(tie)) return tie;
    if (tie.result) return { ...tie, duel: enter(tie.duel, { name: 'over' }, context) };
    return { ...tie, duel: single.expire(tie.duel, context).state };
  });
  if (ties.some(isLive)) {
    const next = { ...state, ties, round: state.round + 1 };
    return { state: enter(next, { name: 'choose' }, context), events: [] };
  }
  if (finalOf(ties).result) {
    return { state: enter({ ...state, ties }, { name: 'over' }, context), events: [] };
  }
  const next = { ...state, ties, stage: state.stage + 1, round: 1 };
  return announcePairs(enter(next, { name: 'pairing' }, context));
}
