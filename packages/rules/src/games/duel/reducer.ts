import {
  type Actor,
  after,
  at,
  beat,
  type Context,
  changed,
  type Deadline,
  enter,
  isRefusal,
  type Outcome,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  seatsWhere,
  type Tempo,
  toAll,
  waitFor,
} from '../../engine/index.ts';
import { effectiveMove, energyAfter, hits, obstacle } from './moves.ts';
import type {
  Duel,
  DuelAction,
  DuelRefusal,
  DuelSettings,
  DuelState,
  Move,
  Play,
} from './types.ts';

export const QUIET_ROUNDS_TO_DRAW = 20;
export const CHOOSE_MS = 15_000;
const REVEAL_MS = 2_000;
const REVEAL_HIT_MS = 3_200;

export function start(settings: DuelSettings, context: Context): Step<Duel> {
  const fresh = { energy: 0, hits: 0 };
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

/** Reveals nothing, even if it is the second lock: in a knockout other duels may be choosing. */
export function lock(state: DuelState, seat: Seat, move: Move): DuelState | Refusal<DuelRefusal> {
  if (state.phase.name !== 'choose') return refuse('notNow');
  if (state.phase.locks[seat]) return refuse('alreadyLocked');
  const reason = obstacle(move, at(state.duellists, seat).energy, state.settings);
  if (reason) return refuse(reason);
  return changed(state, { phase: { name: 'choose', locks: state.phase.locks.with(seat, move) } });
}

export function bothLocked({ phase }: DuelState): boolean {
  return phase.name === 'choose' && phase.locks.every(Boolean);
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

export function revealMs({ plays }: DuelState): number {
  return plays?.some(({ hit }) => hit) ? REVEAL_HIT_MS : REVEAL_MS;
}

export function expire(state: DuelState, context: Context): Step<Duel> {
  if (state.phase.name === 'choose') return reveal(state, state.phase.locks, context);
  if (isFinished(state)) return { state: enter(state, { name: 'over' }, context), events: [] };
  const next = changed(state, { round: state.round + 1 });
  return { state: enter(next, { name: 'choose', locks: [null, null] }, context), events: [] };
}

export function outcome(state: DuelState): Outcome | null {
  return state.phase.name === 'over' ? { winners: winners(state) } : null;
}

/** Whether the last round won the duel, or drew it. */
export function isFinished(state: DuelState): boolean {
  return winners(state).length > 0 || state.quietRounds >= QUIET_ROUNDS_TO_DRAW;
}

function winners(state: DuelState): number[] {
  return seatsWhere(state.duellists, (duellist) => duellist.hits >= state.settings.target);
}

function reveal(state: DuelState, locks: readonly (Move | null)[], context: Context): Step<Duel> {
  const played = state.duellists.map(({ energy }, seat) =>
    effectiveMove(locks[seat] ?? 'guard', energy, state.settings),
  );
  const plays = played.map((move, seat): Play => {
    if (locks[seat] === null) return { move, late: true };
    return hits(move, at(played, 1 - seat)) ? { move, hit: true } : { move };
  });
  const duellists = state.duellists.map((duellist, seat) => ({
    energy: energyAfter(at(played, seat), duellist.energy),
    hits: duellist.hits + (at(plays, seat).hit ? 1 : 0),
  }));
  const quietRounds = played.every((move) => move === 'guard') ? state.quietRounds + 1 : 0;
  const history = [...state.history, plays];
  const next = changed(state, { duellists, plays, quietRounds, history });
  return {
    state: enter(next, { name: 'reveal' }, context),
    events: toAll({ type: 'revealed', plays }),
  };
}
