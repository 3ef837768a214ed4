import type { Seat } from '../engine/index.ts';
import type {
  HatAim,
  TiebreakAction,
  TiebreakSecrets,
  TiebreakState,
  TiebreakView,
} from './types.ts';

export function publicView(state: TiebreakState): TiebreakView {
  const { phase, round, entrants, contenders, hider, aims } = state;
  return { phase, round, entrants, contenders, hider, aims };
}

export function privateView({ hider, prize }: TiebreakState, seat: Seat): TiebreakSecrets {
  return { prize: seat === hider ? prize : null };
}

export function seekersOf({ contenders, hider }: TiebreakView): Seat[] {
  return contenders.filter((seat) => seat !== hider);
}

/** The contenders whose hats no gun is on. */
export function freeHats({ contenders, aims }: TiebreakView): Seat[] {
  return contenders.filter((seat) => !aims.some(({ at }) => at === seat));
}

export function findersOf(aims: readonly HatAim[], prize: Seat): Seat[] {
  return aims.filter(({ at }) => at === prize).map(({ by }) => by);
}

export function mayPick(view: TiebreakView, seat: Seat): boolean {
  const { name } = view.phase;
  if (name === 'hide') return seat === view.hider;
  return (name === 'aim' || name === 'count') && seekersOf(view).includes(seat);
}

export function choices(view: TiebreakView, seat: Seat): TiebreakAction[] {
  return mayPick(view, seat) ? view.contenders.map((target) => ({ type: 'tiebreak', target })) : [];
}
