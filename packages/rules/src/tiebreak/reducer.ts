// One contender hides the prize under a contender's hat, and the others each shoot a hat.
import * as z from 'zod';
import {
  type Actor,
  after,
  at,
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
} from '../engine/index.ts';
import type { HatAim, Tiebreak, TiebreakAction, TiebreakState } from './types.ts';
import { findersOf, freeHats, mayPick, seekersOf } from './views.ts';

const TIED_MS = 3_000;
const HIDE_MS = 6_000;
const AIM_MS = 7_000;
const COUNT_MS = 3_000;
const BANG_MS = 5_000;

/** `turn` is the turn in which the game itself ended. */
export function start(entrants: readonly Seat[], turn: number, context: Context): Step<Tiebreak> {
  const first = at(entrants, 0);
  const unopposed: TiebreakState = {
    phase: { name: 'over', winner: first },
    turn,
    since: context.now,
    round: 0,
    entrants,
    contenders: entrants,
    hider: first,
    prize: null,
    aims: [],
  };
  if (entrants.length === 1) return { state: unopposed, events: [] };
  return openRound(unopposed, entrants, context);
}

export function act(
  state: TiebreakState,
  actor: Actor,
  { target }: TiebreakAction,
  context: Context,
): Step<Tiebreak> | Refusal<never> {
  if (actor === 'narrator') return refuse('playersOnly');
  if (!mayPick(state, actor)) return refuse('notNow');
  if (!state.contenders.includes(target)) return refuse('badAction');
  if (state.phase.name === 'hide') return hide(state, target, context);

  const aimed = withAim(state, { by: actor, at: target });
  const events = toAll({ type: 'tiebreak', what: 'aimed', by: actor, at: target });
  if (state.phase.name === 'count' || idleSeekers(aimed).length > 0)
    return { state: aimed, events };
  // Aims may still change during the count, so it is no new turn.
  const counting = { ...aimed, phase: { name: 'count' }, since: context.now } as const;
  return after(events, { state: counting, events: toAll({ type: 'tiebreak', what: 'count' }) });
}

export function deadlines({ phase, since }: TiebreakState, tempo: Tempo): Deadline<null>[] {
  if (phase.name === 'over') return [];
  const timings = {
    tied: narratedBeat(TIED_MS, since, tempo),
    hide: waitFor(HIDE_MS, since, tempo),
    aim: waitFor(AIM_MS, since, tempo),
    count: fixedTime(COUNT_MS, since),
    bang: beat(BANG_MS, since, tempo),
  };
  return [{ ...timings[phase.name], timer: null }];
}

export function expire(state: TiebreakState, context: Context): Step<Tiebreak> {
  const { phase } = state;
  switch (phase.name) {
    case 'tied':
      return { state: enter(state, { name: 'hide' }, context), events: [] };
    case 'hide':
      return hide(state, drawOneOf(state.contenders, context), context);
    case 'aim':
    case 'count':
      return fire(aimForIdle(state, context), context);
    case 'bang': {
      if (phase.survivors.length > 1) return openRound(state, phase.survivors, context);
      const winner = at(phase.survivors, 0);
      return { state: enter(state, { name: 'over', winner }, context), events: [] };
    }
    case 'over':
      return { state, events: [] };
  }
}

function openRound(
  state: TiebreakState,
  contenders: readonly Seat[],
  context: Context,
): Step<Tiebreak> {
  const hider = drawOneOf(contenders, context);
  const fresh = { ...state, round: state.round + 1, contenders, hider, prize: null, aims: [] };
  return {
    state: enter<TiebreakState>(fresh, { name: 'tied' }, context),
    events: toAll({ type: 'tiebreak', what: 'tied', contenders, hider }),
  };
}

function hide(state: TiebreakState, prize: Seat, context: Context): Step<Tiebreak> {
  return {
    state: enter({ ...state, prize }, { name: 'aim' }, context),
    events: toAll({ type: 'tiebreak', what: 'hidden' }),
  };
}

/** There is one more hat than there are seekers, so each can be dealt a hat to themselves. */
function aimForIdle(state: TiebreakState, context: Context): TiebreakState {
  return idleSeekers(state).reduce(
    (aimed, by) => withAim(aimed, { by, at: drawOneOf(freeHats(aimed), context) }),
    state,
  );
}

/** The hider survives only alone, so every round leaves fewer contenders than it had. */
function fire(state: TiebreakState, context: Context): Step<Tiebreak> {
  const { hider, prize, aims } = state;
  if (prize === null) throw new Error('the prize was never hidden');
  const finders = findersOf(aims, prize);
  const survivors = finders.length > 0 ? finders : [hider];
  return {
    state: enter(state, { name: 'bang', prize, survivors }, context),
    events: toAll({ type: 'tiebreak', what: 'fired', hider, prize, aims }),
  };
}

function idleSeekers(state: TiebreakState): Seat[] {
  return seekersOf(state).filter((seat) => !state.aims.some(({ by }) => by === seat));
}

function withAim(state: TiebreakState, aim: HatAim): TiebreakState {
  const others = state.aims.filter(({ by }) => by !== aim.by);
  return { ...state, aims: [...others, aim].toSorted((a, b) => a.by - b.by) };
}

function drawOneOf(seats: readonly Seat[], context: Context): Seat {
  return context.deal({
    shape: z.int(),
    draw: (random) => random.pick(seats),
    flaw: (seat) => (seats.includes(seat) ? null : `the tiebreak draws one of ${seats.join(', ')}`),
  });
}
