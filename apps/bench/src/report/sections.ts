import { contestants, titles } from '../contestants.ts';
import type { Duels } from '../parts/duels.ts';
import type { Fairness } from '../parts/fairness.ts';
import type { Figures, LargeTable } from '../parts/large-table.ts';
import type { Load, ManyRooms } from '../parts/many-rooms.ts';
import type { Crowd, MixStep } from '../parts/real-work.ts';
import type { Screens } from '../parts/screens.ts';
import type { Results } from '../results.ts';
import { mean } from '../statistics.ts';
import { mostHeld } from './capacity.ts';
import { figure, table } from './markdown.ts';
import {
  fairnessPromises,
  isKept,
  isQuickEnough,
  isReached,
  largeTableTargets,
  screenTargets,
  serverTargets,
  type Target,
} from './targets.ts';

/** What a run prints, and what the docs hold, by the name of its mark there. */
export function sectionsOf(results: Results): [name: string, text: string][] {
  const { machine, duels, rooms, mix, crowd, large, fairness, screens } = results;
  const targets = serverTargets(results);
  const sections = {
    machine: `Measured on ${machine}.`,
    targets: targets.length > 0 && targetsTable(targets),
    duels: duels && duelsTable(duels),
    rooms: rooms && roomsText(rooms),
    mix: mix && mixText(mix),
    crowd: crowd && crowdText(crowd),
    largeTargets: large && targetsTable(largeTableTargets(large.heats)),
    large: large && largeTableTable(large),
    fairness: fairness && fairnessTable(fairness),
    screens: screens && screensTable(screens),
  };
  return Object.entries(sections).flatMap(([name, text]) => (text ? [[name, text]] : []));
}

function verdict(isMet: boolean): string {
  return isMet ? 'met' : '**missed**';
}

function targetsTable(targets: readonly Target[]): string {
  return table(
    ['', 'measured', 'least to most', 'must reach', 'aim for', ''],
    ...targets.map((target) => {
      const { measure, ratio, mustReach, aimFor = '' } = target;
      const { value, least, most } = ratio;
      const spread = least === most ? '' : `${figure(least)} to ${figure(most)}`;
      return [measure, value, spread, mustReach, aimFor, verdict(isReached(target))];
    }),
  );
}

export const duelMeasures = {
  cpuMicroseconds: 'CPU a move, µs',
  lockToRevealMs: 'median lock to reveal, ms',
  bytesDown: 'bytes down a move',
  idlePercent: 'idle CPU, % of a core',
};

function duelsTable(duels: Duels): string {
  const names = contestants.filter((name) => duels.cpuMicroseconds[name]);
  const measures = { movesPerSecond: 'moves a second', ...duelMeasures };
  return table(
    ['', ...names.map((name) => titles[name])],
    ...Object.entries(measures).map(([key, title]) => [
      title,
      ...names.map((name) => mean(duels[key as keyof Duels][name] ?? [])),
    ]),
  );
}

function roomsText({ standoff, ws, restart }: ManyRooms): string {
  const cpu = ({ cpuMicroseconds }: Load) => `${figure(mean(cpuMicroseconds))} µs`;
  return [
    `A move takes ${cpu(standoff.few)} of CPU among 500 rooms and ${cpu(standoff.many)} among 5,000 (bare ws: ${cpu(ws.few)} and ${cpu(ws.many)}).`,
    `Killed with 5,000 live rooms, a server lets players in ${figure(restart.servingMs / 1000)} s after it starts, and has restored all after ${figure(restart.restoredMs / 1000)} s.`,
  ].join('\n');
}

function mixText(steps: readonly MixStep[]): string {
  const held = mostHeld(steps);
  const tooSlow = steps[held ? steps.indexOf(held) + 1 : 0];
  return [held, tooSlow]
    .filter((step) => step !== undefined)
    .map(
      ({ players, tables, p99Ms, serverPercent, clientsPercent, residentBytes }) =>
        `With ${figure(players)} players at ${figure(tables)} tables of the five games, 99% of taps are answered in ${figure(p99Ms)} ms, with ${figure(serverPercent)}% of a core and ${figure(residentBytes / 2 ** 20)} MiB (their clients take ${figure(clientsPercent)}%).`,
    )
    .join('\n');
}

function crowdText({ alone, watched }: Crowd): string {
  return `At one Heist of 13, 99% of taps are answered in ${figure(alone.p99Ms)} ms, and in ${figure(watched.p99Ms)} ms with 200 spectators.`;
}

const largeTableMeasures: readonly (readonly [keyof Figures, string])[] = [
  ['taps', 'taps timed'],
  ['tapsPerSecond', 'taps a second, each player'],
  ['medianMs', 'median answer, ms'],
  ['p99Ms', '99% of answers, ms'],
  ['bytesPerSecond', 'bytes a second to a phone'],
  ['serverPercent', 'server CPU, % of a core'],
];

function largeTableTable({ heats, league }: LargeTable): string {
  const sides = [heats.small, heats.large, league.small, league.large];
  return table(
    ['', 'Jiāngjú of 8', '64 in heats', 'Duel league of 8', 'league of 64'],
    ...largeTableMeasures.map(([key, title]) => [title, ...sides.map((side) => side[key])]),
  );
}

function fairnessTable({ shipped, control }: Fairness): string {
  return table(
    [`${shipped.racesEachWay} races each way`, 'as shipped', 'no allowance', 'must reach', ''],
    ...fairnessPromises.map((promised) => [
      promised.measure,
      promised.read(shipped),
      promised.read(control),
      `${promised.isFloor ? 'at least' : 'at most'} ${promised.bound}`,
      verdict(isKept(promised, shipped)),
    ]),
  );
}

function screensTable(screens: Screens): string {
  return table(
    ['ms', 'measured', screens.release, 'ratio', 'samples', 'must reach', 'aim for', ''],
    ...screenTargets.map((target) => {
      const { current, released } = screens[target.key];
      return [
        target.measure,
        current.ms,
        released.ms,
        current.ms / released.ms,
        `${current.samples} and ${released.samples}`,
        target.mustReach,
        target.aimFor,
        verdict(isQuickEnough(target, screens)),
      ];
    }),
  );
}
