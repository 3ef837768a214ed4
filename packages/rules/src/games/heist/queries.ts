import { at, leaders, type Outcome, type Seat, seatsWhere } from '../../engine/index.ts';
import type { HeistState, HeistView, Robber, Standing } from './types.ts';

/** The seats still in the warehouse. */
export function inWarehouse(robbers: readonly { readonly standing: Standing }[]): Seat[] {
  return seatsWhere(robbers, ({ standing }) => standing === 'in');
}

/** Whether this talk's cards come from players' hands. A showdown always deals fresh ones. */
export function playsFromHands(state: Pick<HeistState, 'settings' | 'miniRound'>): boolean {
  return state.settings.cards !== 'dealt' && state.miniRound === 0;
}

/** The pot split evenly, in whole notes, among the robbers in the warehouse. */
export function equalShares(
  robbers: readonly { readonly standing: Standing }[],
  pot: number,
): number[] {
  const each = Math.floor(pot / inWarehouse(robbers).length);
  return robbers.map(({ standing }) => (standing === 'in' ? each : 0));
}

/** What a growing haul adds to this round's job: two notes for each seat, times the round's number. */
export function haulBonus(state: HeistState | HeistView): number {
  return state.settings.growingHaul ? 2 * state.robbers.length * state.round : 0;
}

/** Whether a robber's gun will go off on their number, as things stand. */
export function willFire({ standing, aim }: Pick<Robber, 'standing' | 'aim'>): boolean {
  return standing === 'in' && aim !== null;
}

export function deckSize({ robbers, settings }: HeistState): number {
  return robbers.length + (settings.cards === 'dealt' ? settings.extraCards : 0);
}

export function waitingToPlay({ robbers }: HeistState): Seat[] {
  return inWarehouse(robbers).filter((seat) => at(robbers, seat).card === null);
}

export function scores(state: HeistState): number[] {
  return state.robbers.map(({ notes }) => notes);
}

export function outcome(state: HeistState): Outcome | null {
  return state.phase.name === 'over' ? { winners: leaders(scores(state)) } : null;
}
