import {
  at,
  type Context,
  enter,
  leaders,
  type Seat,
  type Step,
  toAll,
  update,
  withCrowd,
} from '../../../engine/index.ts';
import { ghostsOn } from '../queries.ts';
import { type Cowboys, type CowboysState, HAND_SIZE } from '../types.ts';

export function haunt(state: CowboysState, seat: Seat, target: Seat): Step<Cowboys> {
  const isNew = at(state.cowboys, seat).haunts !== target;
  return {
    state: { ...state, cowboys: update(state.cowboys, seat, { haunts: target }) },
    events: isNew ? toAll({ type: 'haunted', seat, target }) : [],
  };
}

/** Whoever has the most ghosts on them drops their newest card, face up. */
export function spook(before: CowboysState, context: Context): Step<Cowboys> {
  const counts = before.cowboys.map(
    (_, seat) => withCrowd(ghostsOn(before.cowboys, seat), before, seat).length,
  );
  const drops = leaders(counts).map((seat) => ({
    seat,
    card: at(at(before.cowboys, seat).hand, HAND_SIZE - 1),
  }));
  const cowboys = drops.reduce(
    (all, { seat }) => update(all, seat, { hand: at(all, seat).hand.slice(0, -1) }),
    before.cowboys,
  );
  const discards = [...before.discards, ...drops.map(({ card }) => card)];
  return {
    state: enter({ ...before, cowboys, discards }, { name: 'spook', drops }, context),
    events: toAll({ type: 'spooked', drops }),
  };
}
