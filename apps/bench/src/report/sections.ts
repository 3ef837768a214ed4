import { contestants, titles } from '../contestants.ts';
import type { Duels } from '../parts/duels.ts';
import type { Fairness } from '../parts/fairness.ts';
import type { ManyRooms } from '../parts/many-rooms.ts';
import type { Answers, Crowd, MixStep } from '../parts/real-work.ts';
import type { Results } from '../results.ts';
import { mean } from '../statistics.ts';
import { mostHeld, SLOWEST_ANSWER_MS } from './capacity.ts';
import { figure, table } from './markdown.ts';
import { fairnessPromises, isKept, isReached, type Target, targetsOf } from './targets.ts';

/** What a run prints, and what docs/performance.md holds, by the name of its mark there. */
export function sectionsOf(results: Results): [name: string, text: string][] {
  const { machine, duels, rooms, mix, crowd, fairness } = results;
  const targets = targetsOf(results);
  const sections = {
    machine: `Measured on ${machine}.`,
    targets: targets.length > 0 && targetsTable(targets),
    duels: duels && duelsTable(duels),
    rooms: rooms && roomsTable(rooms),
    restart:
      rooms &&
      `Restarted with 5,000 live rooms, a server lets players into any of them after ${figure(rooms.restart.servingMs / 1000)} s, and has restored them all after ${figure(rooms.restart.restoredMs / 1000)} s.`,
    mix: mix && mixTable(mix),
    crowd: crowd && crowdTable(crowd),
    fairness: fairness && fairnessTable(fairness),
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
      const { measure, ratio, mustReach, aimFor } = target;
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

function roomsTable({ standoff, ws }: ManyRooms): string {
  const loads = [standoff.few, standoff.many, ws.few, ws.many];
  return table(
    ['', 'Standoff, 500', 'Standoff, 5,000', 'bare ws, 500', 'bare ws, 5,000'],
    ['CPU a move, µs', ...loads.map((load) => mean(load.cpuMicroseconds))],
    ['the same, less idle CPU', ...loads.map((load) => mean(load.beyondIdleMicroseconds))],
    ['idle CPU, % of a core', ...loads.map((load) => load.idlePercent)],
    ['heap and buffers a room, KiB', '', standoff.bytesPerRoom / 1024, '', ws.bytesPerRoom / 1024],
  );
}

const answerTitles = ['taps a second', 'median, ms', '99%, ms', "server's CPU, %"];

function answerCells({ tapsPerSecond, medianMs, p99Ms, serverPercent }: Answers): number[] {
  return [tapsPerSecond, medianMs, p99Ms, serverPercent];
}

function mixTable(steps: readonly MixStep[]): string {
  const held = mostHeld(steps);
  const rows = table(
    ['players', 'tables', ...answerTitles, "clients' CPU, %", 'resident, MiB'],
    ...steps.map((step) => [
      step.players,
      step.tables,
      ...answerCells(step),
      step.clientsPercent,
      step.residentBytes / 2 ** 20,
    ]),
  );
  const quickly = `99% of taps answered in ${SLOWEST_ANSWER_MS} ms`;
  const summary = held
    ? `One process held ${figure(held.players)} players with ${quickly}.`
    : `No step had ${quickly}.`;
  return `${summary}\n\n${rows}`;
}

function crowdTable({ alone, watched }: Crowd): string {
  return table(
    ['spectators', ...answerTitles],
    ['none', ...answerCells(alone)],
    ['200', ...answerCells(watched)],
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
