import type { Pace, Seat, Tempo } from '../engine/index.ts';
import type { HeatSummary, HeatsSummary } from './types.ts';

interface Listed {
  readonly round: number;
  readonly seats: readonly Seat[];
}

const quicker: Record<Pace, Pace> = {
  quick: 'quick',
  normal: 'quick',
  relaxed: 'normal',
  untimed: 'untimed',
};

/** The latest heat in which a seat has played. Every seat plays in the first round. */
export function heatOf(heats: readonly Listed[], seat: Seat): number {
  return heats.findLastIndex(({ seats }) => seats.includes(seat));
}

/** The heats of the round that is being played, or that has just ended. */
export function currentHeats(from: { round: number; heats: readonly Listed[] }): number[] {
  return [...from.heats.keys()].filter((heat) => from.heats[heat]?.round === from.round);
}

export function isFinal({ rounds }: HeatsSummary, { round }: HeatSummary): boolean {
  return round === rounds - 1;
}

/** Nobody can narrate several heats at once, so only the final has a human narrator. */
export function tempoIn(tempo: Tempo, isAlone: boolean, isHurried: boolean): Tempo {
  return isAlone
    ? tempo
    : { narrator: 'automatic', pace: isHurried ? quicker[tempo.pace] : tempo.pace };
}

/** How many rounds a seat has reached, and one more for winning the final. */
export function roundsReached(summary: HeatsSummary, seat: Seat): number {
  const { heats, phase } = summary;
  const played = heats.filter(({ seats }) => seats.includes(seat)).length;
  const goesOn =
    phase.name === 'draw'
      ? phase.lineups.some((seats) => seats.includes(seat))
      : phase.name === 'over' && heats.at(-1)?.winners?.includes(seat);
  return played + Number(goesOn === true);
}
