import { at, sum } from '../../../engine/index.ts';
import type { DuelSettings } from '../settings.ts';
import { perfectMix } from '../solver/equilibrium.ts';
import type { Position } from '../solver/position.ts';
import { type Move, moves } from '../types.ts';

/** Something that a rival could see before a round. */
export type Cue =
  | { readonly type: 'withEnergy'; readonly energy: number }
  | { readonly type: 'rivalArmed'; readonly armed: boolean }
  | { readonly type: 'afterMyMove'; readonly move: Move }
  | { readonly type: 'afterRivalMove'; readonly move: Move };

/** On this cue, the player locked `move` so many `times` out of `outOf`. */
export interface Habit {
  readonly cue: Cue;
  readonly move: Move;
  readonly times: number;
  readonly outOf: number;
}

/** A round as one side met it, with the moves as they were locked. */
export interface Decision {
  readonly position: Position;
  readonly move: Move;
  readonly rivalMove: Move;
  readonly late: boolean;
}

const FEWEST_TIMES = 3;
const LEAST_SHARE = 2 / 3;
/** A pattern that perfect play would show more often than this is put down to chance. */
const COINCIDENCE = 0.01;

/** The pattern that a perfect player would be least likely to show, if any is unlikely enough. */
export function mostReadableHabit(
  decisions: readonly Decision[],
  settings: DuelSettings,
): Habit | null {
  let habit: Habit | null = null;
  let lowest = COINCIDENCE;
  for (const { cue, met } of byCue(decisions)) {
    for (const move of moves) {
      const times = met.filter((decision) => decision.move === move).length;
      if (times < FEWEST_TIMES || times < LEAST_SHARE * met.length) continue;
      const chances = met.map(({ position }) => perfectMix(position, settings)[move] ?? 0);
      const coincidence = chanceOfAtLeast(times, chances);
      if (coincidence >= lowest) continue;
      lowest = coincidence;
      habit = { cue, move, times, outOf: met.length };
    }
  }
  return habit;
}

function byCue(decisions: readonly Decision[]): { cue: Cue; met: Decision[] }[] {
  const groups = new Map<string, { cue: Cue; met: Decision[] }>();
  decisions.forEach((decision, index) => {
    if (decision.late) return;
    for (const cue of cuesOf(decision.position, decisions[index - 1])) {
      const key = JSON.stringify(cue);
      const group = groups.get(key) ?? { cue, met: [] };
      group.met.push(decision);
      groups.set(key, group);
    }
  });
  return [...groups.values()];
}

function cuesOf(position: Position, previous: Decision | undefined): Cue[] {
  const cues: Cue[] = [
    { type: 'withEnergy', energy: position.myEnergy },
    { type: 'rivalArmed', armed: position.rivalEnergy > 0 },
  ];
  if (!previous) return cues;
  return [
    ...cues,
    { type: 'afterMyMove', move: previous.move },
    { type: 'afterRivalMove', move: previous.rivalMove },
  ];
}

/** The chance that at least `times` of some independent events happen. */
function chanceOfAtLeast(times: number, chances: readonly number[]): number {
  let exactly = [1];
  for (const chance of chances) {
    const oneMore = [0, ...exactly];
    exactly = [...exactly, 0].map(
      (same, count) => same * (1 - chance) + at(oneMore, count) * chance,
    );
  }
  return sum(exactly.slice(times));
}
