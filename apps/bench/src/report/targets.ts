import { titles } from '../contestants.ts';
import type { Duels } from '../parts/duels.ts';
import type { Races } from '../parts/fairness.ts';
import type { Comparison } from '../parts/large-table.ts';
import type { ManyRooms } from '../parts/many-rooms.ts';
import type { Screens } from '../parts/screens.ts';
import type { Results } from '../results.ts';
import { type Ratio, ratioOf } from '../statistics.ts';

export interface Target {
  readonly measure: string;
  readonly ratio: Ratio;
  readonly mustReach: number;
  readonly aimFor?: number;
}

interface Promised {
  readonly measure: string;
  read(races: Races): number;
  readonly bound: number;
  readonly isFloor?: true;
}

/** A lie may gain the allowance, which is two thirds of the round trip, and no more. */
export const fairnessPromises: readonly Promised[] = [
  {
    measure: 'won by the far player, tapping first, %',
    read: ({ orderedRightly, racesEachWay }) => (100 * orderedRightly.far) / racesEachWay,
    bound: 95,
    isFloor: true,
  },
  {
    measure: 'won by the near player, tapping first, %',
    read: ({ orderedRightly, racesEachWay }) => (100 * orderedRightly.near) / racesEachWay,
    bound: 95,
    isFloor: true,
  },
  {
    measure: 'median gap between their reveals, ms',
    read: (races) => races.revealGapMs,
    bound: 50,
  },
  { measure: 'most gained by a far liar, ms', read: (races) => races.liarGainsMs.far, bound: 147 },
  { measure: 'most gained by a near liar, ms', read: (races) => races.liarGainsMs.near, bound: 13 },
];

/** In milliseconds. */
export const screenTargets = [
  { key: 'frame', measure: 'main thread a frame of a bang, 95%', mustReach: 33, aimFor: 16 },
  { key: 'tap', measure: 'tap to painted response, 95%', mustReach: 100, aimFor: 50 },
  {
    key: 'coldStart',
    measure: 'link to name form on slow 4G, median',
    mustReach: 2_500,
    aimFor: 1_500,
  },
] as const;

export function isQuickEnough(
  { key, mustReach }: (typeof screenTargets)[number],
  screens: Screens,
): boolean {
  return screens[key].current.ms <= mustReach;
}

const againstPeers = [
  ['CPU a move', 'cpuMicroseconds', 'boardgame', 1, 0.5],
  ['median lock to reveal', 'lockToRevealMs', 'colyseus', 0.1, 0.05],
  ['bytes down a move', 'bytesDown', 'boardgame', 0.2, 0.1],
  ['idle CPU at 1,000 rooms', 'idlePercent', 'colyseus', 0.33, 0.1],
] as const;

export function allTargets(results: Results): Target[] {
  const { large } = results;
  return [...serverTargets(results), ...(large ? largeTableTargets(large.heats) : [])];
}

/** Those for which the run has both sides. */
export function serverTargets({ duels, rooms }: Results): Target[] {
  return [...(duels ? duelTargets(duels) : []), ...(rooms ? roomTargets(rooms) : [])];
}

function duelTargets(duels: Duels): Target[] {
  return againstPeers.flatMap(([name, series, peer, mustReach, aimFor]): Target[] => {
    const { standoff, [peer]: theirs } = duels[series];
    if (!standoff || !theirs) return [];
    const measure = `${name}, to ${titles[peer]}`;
    return [{ measure, ratio: ratioOf(standoff, theirs), mustReach, aimFor }];
  });
}

function roomTargets({ standoff: { few, many, bytesPerRoom } }: ManyRooms): Target[] {
  const growth = ratioOf(many.cpuMicroseconds, few.cpuMicroseconds);
  const kibibytes = ratioOf([bytesPerRoom], [1024]);
  return [
    { measure: 'CPU a move at 5,000 rooms, to 500', ratio: growth, mustReach: 1.6, aimFor: 1.2 },
    {
      measure: 'heap and buffers a room at 5,000, KiB',
      ratio: kibibytes,
      mustReach: 64,
      aimFor: 32,
    },
  ];
}

export function largeTableTargets({ small, large, keptOut, wronged }: Comparison): Target[] {
  // A percentile is of all the taps together, and is not the mean of each turn's.
  const ratio = (figure: 'p99Ms' | 'bytesPerSecond'): Ratio => ({
    ...ratioOf(
      large.turns.map((turn) => turn[figure]),
      small.turns.map((turn) => turn[figure]),
    ),
    value: large[figure] / small[figure],
  });
  const none = (count: number) => ({ ratio: ratioOf([count], [1]), mustReach: 0 });
  return [
    {
      measure: '99% of taps at a table of 64, to one of 8',
      ratio: ratio('p99Ms'),
      mustReach: 2,
      aimFor: 1.2,
    },
    {
      measure: 'bytes to a phone at a table of 64, to one of 8',
      ratio: ratio('bytesPerSecond'),
      mustReach: 3,
    },
    { measure: 'of 64 players and 1,000 viewers, kept out', ...none(keptOut) },
    { measure: 'at the limit, viewers not told or seats lost', ...none(wronged) },
  ];
}

/** A figure that could not be measured is NaN, and so is missed. */
export function isReached({ ratio, mustReach }: Target): boolean {
  return ratio.value <= mustReach;
}

export function isKept({ read, bound, isFloor }: Promised, races: Races): boolean {
  return isFloor ? read(races) >= bound : read(races) <= bound;
}

/** The name of each "must reach" that the run missed. */
export function missesOf(results: Results): string[] {
  const races = results.fairness?.shipped;
  const broken = races ? fairnessPromises.filter((promised) => !isKept(promised, races)) : [];
  const { screens } = results;
  const slow = screens ? screenTargets.filter((target) => !isQuickEnough(target, screens)) : [];
  return [...allTargets(results).filter((target) => !isReached(target)), ...broken, ...slow].map(
    ({ measure }) => measure,
  );
}
