import { leaders, type Outcome, type Seat } from '../../engine/index.ts';
import type { DiplomatsState, Gun, Kill } from './types.ts';

export function gunOf(guns: readonly (Gun | null)[], seat: Seat): Gun | null {
  return guns.find((gun) => gun?.holder === seat) ?? null;
}

export function isAlive(kills: readonly Kill[], seat: Seat): boolean {
  return kills.every((kill) => kill.at !== seat);
}

export function scores(state: DiplomatsState): number[] {
  return state.diplomats.map(({ roundsWon }) => roundsWon);
}

export function outcome(state: DiplomatsState): Outcome | null {
  if (state.phase.name !== 'over') return null;
  const roundsWon = scores(state);
  return { winners: roundsWon.some((won) => won > 0) ? leaders(roundsWon) : [] };
}
