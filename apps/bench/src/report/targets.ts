import { type Contestant, titles } from '../contestants.ts';
import type { Series } from '../parts/duels.ts';
import type { Races } from '../parts/fairness.ts';
import type { Results } from '../results.ts';
import { type Ratio, ratioOf } from '../statistics.ts';

export interface Target {
  readonly measure: string;
  readonly against: string;
  readonly ratio: Ratio;
  readonly mustReach: number;
  readonly aimFor: number | null;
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

/** Those for which the run has both sides. */
export function targetsOf({ duels, rooms }: Results): Target[] {
  const targets: Target[] = [];
  function compare(measure: string, series: Series, ...bounds: [Contestant, number, number?][]) {
    for (const [peer, mustReach, aimFor = null] of bounds) {
      const { standoff, [peer]: theirs } = series;
      if (!standoff || !theirs) continue;
      const ratio = ratioOf(standoff, theirs);
      targets.push({ measure, against: titles[peer], ratio, mustReach, aimFor });
    }
  }
  if (duels) {
    compare('CPU a move', duels.cpuMicroseconds, ['ws', 2, 1.5], ['boardgame', 1 / 2, 1 / 3]);
    compare('lock to reveal', duels.lockToRevealMs, ['ws', 2, 1.3], ['colyseus', 1 / 10]);
    compare('bytes down a move', duels.bytesDown, ['boardgame', 1 / 5, 1 / 10]);
    compare('idle CPU', duels.idlePercent, ['ws', 2, 1.2]);
  }
  if (rooms) {
    const { standoff, ws } = rooms;
    const bytes = { standoff: [standoff.bytesPerRoom], ws: [ws.bytesPerRoom] };
    compare('heap and buffers a room', bytes, ['ws', 6, 4]);
    targets.push({
      measure: 'CPU a move at 5,000 rooms',
      against: 'itself at 500',
      ratio: ratioOf(standoff.many.cpuMicroseconds, standoff.few.cpuMicroseconds),
      mustReach: 1.3,
      aimFor: 1.1,
    });
  }
  return targets;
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
  return [
    ...targetsOf(results)
      .filter((target) => !isReached(target))
      .map(({ measure, against }) => `${measure}, against ${against}`),
    ...broken.map(({ measure }) => measure),
  ];
}
