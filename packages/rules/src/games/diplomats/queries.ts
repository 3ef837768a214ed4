import { leaders, type Outcome, type Seat, seatsWhere } from '../../engine/index.ts';
import type { Diplomat, DiplomatsState, DiplomatsView, Gun, Kill } from './types.ts';

/** So that a match ends even if nobody ever wins a round. */
const MOST_EXTRA_ROUNDS = 4;

export function gunOf(guns: readonly (Gun | null)[], seat: Seat): Gun | null {
  return guns.find((gun) => gun?.holder === seat) ?? null;
}

export function isAlive(kills: readonly Kill[], seat: Seat): boolean {
  return kills.every((kill) => kill.at !== seat);
}

export function ghostsOn(diplomats: readonly Pick<Diplomat, 'haunts'>[], seat: Seat): Seat[] {
  return seatsWhere(diplomats, ({ haunts }) => haunts === seat);
}

/** Whether the match ends here, once this round has been scored. */
export function isLastRound({
  round,
  settings,
  diplomats,
}: DiplomatsState | DiplomatsView): boolean {
  if (round < settings.rounds) return false;
  if (!settings.overtime || round === settings.rounds + MOST_EXTRA_ROUNDS) return true;
  return leaders(diplomats.map(({ roundsWon }) => roundsWon)).length === 1;
}

export function scores(state: DiplomatsState): number[] {
  return state.diplomats.map(({ roundsWon }) => roundsWon);
}

export function outcome(state: DiplomatsState): Outcome | null {
  if (state.phase.name !== 'over') return null;
  const roundsWon = scores(state);
  return { winners: roundsWon.some((won) => won > 0) ? leaders(roundsWon) : [] };
}
