import {
  after,
  type Context,
  releaseCrowd,
  type Seat,
  type Step,
  toAll,
  update,
} from '../../../engine/index.ts';
import { ghostsOn, gunOf } from '../queries.ts';
import type { Diplomats, DiplomatsState, Gun, ReturnReason } from '../types.ts';
import { turnCards } from './cards.ts';
import { withoutGhostsOn } from './haunting.ts';

export const GRAB_MS = 2_000;
export const COUNTER_MS = 1_000;
/** Less than a counter's head start, so that a haunted hand can still win a race. */
export const HAUNT_MS = 500;
export const HOLD_MS = 8_000;
export const REST_MS = 3_000;

export function grab(state: DiplomatsState, seat: Seat, context: Context): Step<Diplomats> {
  const armed = takeGun(state, seat, null, context);
  return after(toAll({ type: 'grabbed', seat }), turnCards(armed, [seat]));
}

export function counter(
  state: DiplomatsState,
  seat: Seat,
  target: Seat,
  context: Context,
): Step<Diplomats> {
  return {
    state: takeGun(state, seat, target, context),
    events: toAll({ type: 'countered', seat, target }),
  };
}

function takeGun(
  state: DiplomatsState,
  holder: Seat,
  against: Seat | null,
  { now }: Context,
): DiplomatsState {
  const haunted = ghostsOn(state.diplomats, holder).length > 0 || state.crowdHaunts === holder;
  const readyAt = now + (against === null ? GRAB_MS : COUNTER_MS) + (haunted ? HAUNT_MS : 0);
  const gun: Gun = {
    holder,
    against,
    ready: false,
    takenAt: now,
    readyAt,
    returnsAt: now + HOLD_MS,
    ...(haunted && { haunted }),
  };
  return { ...state, guns: state.guns.with(state.guns.indexOf(null), gun) };
}

export function readyGun(state: DiplomatsState, seat: Seat): Step<Diplomats> {
  const guns = state.guns.map((gun) => (gun?.holder === seat ? { ...gun, ready: true } : gun));
  return { state: { ...state, guns }, events: toAll({ type: 'readied', seat }) };
}

export function shoot(
  state: DiplomatsState,
  seat: Seat,
  target: Seat,
  context: Context,
): Step<Diplomats> {
  const kill = { by: seat, at: target };
  const diplomats = withoutGhostsOn(state.diplomats, target);
  const fired = returnGun(
    { ...releaseCrowd(state, [target]), diplomats, kills: [...state.kills, kill] },
    seat,
    'fired',
    context,
  );
  const fallen = gunOf(state.guns, target)
    ? returnGun(fired.state, target, 'died', context)
    : turnCards(fired.state, [target]);
  return after([...toAll({ type: 'shot', ...kill }), ...fired.events], fallen);
}

/** Puts a gun back on the table and turns its holder's card, if it is still hidden. */
export function returnGun(
  state: DiplomatsState,
  seat: Seat,
  reason: ReturnReason,
  context: Context,
): Step<Diplomats> {
  const guns = state.guns.map((gun) => (gun?.holder === seat ? null : gun));
  const diplomats = update(state.diplomats, seat, {
    restsUntil: context.now + REST_MS,
    restsAfter: reason,
  });
  const events = toAll({ type: 'returned', seat, reason });
  return after(events, turnCards({ ...state, guns, diplomats }, [seat]));
}

export function endRest(state: DiplomatsState, seat: Seat): Step<Diplomats> {
  const diplomats = update(state.diplomats, seat, { restsUntil: null, restsAfter: null });
  return { state: { ...state, diplomats }, events: [] };
}
