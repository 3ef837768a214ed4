import {
  type Actor,
  after,
  beat,
  type Context,
  type Deadline,
  enter,
  isRefusal,
  type Refusal,
  refuse,
  type Step,
  type Tempo,
  toAll,
  waitFor,
} from '../../engine/index.ts';
import { bothLocked, lock } from './phases/choose.ts';
import { reveal, revealMs } from './phases/reveal.ts';
import { isFinished } from './queries.ts';
import type { DuelSettings } from './settings.ts';
import type { Duel, DuelAction, DuelRefusal, DuelState } from './types.ts';

export const CHOOSE_MS = 15_000;

export function start(settings: DuelSettings, context: Context): Step<Duel> {
  const fresh = { energy: settings.startingEnergy ?? 0, hits: 0 };
  const state: DuelState = {
    settings,
    turn: 0,
    since: context.now,
    phase: { name: 'choose', locks: [null, null] },
    round: 1,
    duellists: [fresh, fresh],
    plays: null,
    quietRounds: 0,
    history: [],
  };
  return { state, events: [] };
}

export function act(
  state: DuelState,
  seat: Actor,
  { move }: DuelAction,
  context: Context,
): Step<Duel> | Refusal<DuelRefusal> {
  if (seat === 'narrator') return refuse('playersOnly');
  const locked = lock(state, seat, move);
  if (isRefusal(locked)) return locked;
  const events = toAll({ type: 'locked', seat });
  return bothLocked(locked) ? after(events, expire(locked, context)) : { state: locked, events };
}

export function deadlines(state: DuelState, tempo: Tempo): Deadline<null>[] {
  switch (state.phase.name) {
    case 'choose':
      return [{ timer: null, ...waitFor(CHOOSE_MS, state.since, tempo) }];
    case 'reveal':
      return [{ timer: null, ...beat(revealMs(state), state.since, tempo) }];
    case 'over':
      return [];
  }
}

export function expire(state: DuelState, context: Context): Step<Duel> {
  if (state.phase.name === 'choose') return reveal(state, state.phase.locks, context);
  if (isFinished(state)) return { state: enter(state, { name: 'over' }, context), events: [] };
  const next = { ...state, round: state.round + 1 };
  return { state: enter(next, { name: 'choose', locks: [null, null] }, context), events: [] };
}
