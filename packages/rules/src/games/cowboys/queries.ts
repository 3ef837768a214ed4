import { at, clockwiseFrom, type Outcome, type Seat, seatsWhere } from '../../engine/index.ts';
import type { Cowboy, CowboysPhase, CowboysState, Shot } from './types.ts';

/** The living, clockwise from the seat after this one, which itself comes last. */
export function livingAfter(cowboys: readonly { readonly alive: boolean }[], seat: Seat): Seat[] {
  return clockwiseFrom(seat + 1, cowboys.length).filter((each) => at(cowboys, each).alive);
}

export function nextLiving(cowboys: readonly Cowboy[], seat: Seat): Seat {
  return at(livingAfter(cowboys, seat), 0);
}

/** Whoever has not aimed aims at the next living player. */
export function targetOf(cowboys: readonly Cowboy[], seat: Seat): Seat {
  return at(cowboys, seat).aim ?? nextLiving(cowboys, seat);
}

/** Aims are secret, and can change, until the count ends. */
export function isAiming({ name }: CowboysPhase): boolean {
  return name === 'aim' || name === 'count';
}

/** Ghosts choose from the passing of the badge until the draw. */
export function isHaunting(phase: CowboysPhase): boolean {
  return phase.name === 'badge' || isAiming(phase);
}

export function ghostsOn(cowboys: readonly Pick<Cowboy, 'haunts'>[], seat: Seat): Seat[] {
  return seatsWhere(cowboys, ({ haunts }) => haunts === seat);
}

/** Where a shot ends up. */
export function finalTarget(shot: Shot): Seat {
  return shot.mirrored ? shot.by : shot.at;
}

export function survivors({ cowboys }: CowboysState): Seat[] {
  return seatsWhere(cowboys, ({ alive }) => alive);
}

export function scores(state: CowboysState): number[] {
  return state.cowboys.map(({ lives }) => lives);
}

export function outcome(state: CowboysState): Outcome | null {
  return state.phase.name === 'over' ? { winners: survivors(state) } : null;
}
