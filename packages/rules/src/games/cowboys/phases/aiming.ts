import {
  at,
  type Context,
  enter,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
  update,
} from '../../../engine/index.ts';
import { targetOf } from '../queries.ts';
import { COUNT_MS, type Cowboy, type Cowboys, type CowboysState } from '../types.ts';

/** A brisk table of two has no aims to choose, and no ghosts to wait for. */
export function openRound(before: CowboysState, context: Context): Step<Cowboys> {
  const state = enter(before, { name: 'aim' }, context);
  if (!state.settings.brisk || state.cowboys.length > 2) return { state, events: [] };
  return startCount({ ...state, cowboys: withAims(state.cowboys) }, context);
}

/** Only the first aim makes an event, so that nobody learns of a change of aim. */
export function aim(state: CowboysState, seat: Seat, target: Seat): Step<Cowboys> {
  const isFirst = at(state.cowboys, seat).aim === null;
  return {
    state: { ...state, cowboys: update(state.cowboys, seat, { aim: target }) },
    events: isFirst ? toAll({ type: 'aimed', seat }) : [],
  };
}

/** The turn does not change, so that an aim sent just before the count is still accepted. */
export function startCount(state: CowboysState, context: Context): Step<Cowboys> {
  const phase = { name: 'count', drawAt: context.now + COUNT_MS } as const;
  return {
    state: { ...state, phase, since: context.now },
    events: toAll({ type: 'counted' }),
  };
}

export function showAims(state: CowboysState, context: Context): Step<Cowboys> {
  const late = seatsWhere(state.cowboys, (cowboy) => cowboy.alive && cowboy.aim === null);
  const cowboys = withAims(state.cowboys);
  return {
    state: enter({ ...state, cowboys }, { name: 'draw', late }, context),
    events: toAll({ type: 'drawn' }),
  };
}

function withAims(cowboys: readonly Cowboy[]): Cowboy[] {
  return cowboys.map((cowboy, seat) =>
    cowboy.alive ? { ...cowboy, aim: targetOf(cowboys, seat) } : cowboy,
  );
}
