import { setTimeout } from 'node:timers/promises';
import type { Contestant } from '../contestants.ts';
import type { Options } from '../options.ts';
import { median } from '../statistics.ts';
import {
  type Entrant,
  enter,
  percentOfCore,
  retire,
  SETTLE_MS,
  type Slice,
  watch,
} from './entrant.ts';

const ROOMS = 1_000;
const VISITED_ROOMS = 50;
const ANY_MOVE = ['charge', 'guard', 'blast'] as const;
/** The lead-in outlasts the longest reveal, so a slice has its full share of every phase. */
const BUSY = { movesPerSecond: 1_000, leadInMs: 2_000, ms: 2_500 };
const LIGHT = { movesPerSecond: 50, leadInMs: 200, ms: 800, rooms: 50 };
/** The time in which Standoff pings each socket once. */
const IDLE_MS = 10_000;

/** One value a turn, for each server that took part. */
export type Series = Partial<Record<Contestant, number[]>>;

export interface Duels {
  readonly idlePercent: Series;
  readonly movesPerSecond: Series;
  readonly cpuMicroseconds: Series;
  readonly bytesDown: Series;
  readonly lockToRevealMs: Series;
}

type Slices = Map<Contestant, Slice[]>;

/** The same duel on every server: idle, then busy, then lightly loaded. */
export async function measureDuels({ servers, short, profile }: Options): Promise<Duels> {
  const entrants = await Promise.all(servers.map((name) => enter(name, ROOMS, 'quick')));
  await setTimeout(SETTLE_MS);
  const idle = await watchIdle(entrants, short ? 1 : 2);

  for (const { name, server, clients } of entrants) {
    await clients.remote.begin();
    // Else the first to leave would do so just before the light load, and undo the warming up.
    await clients.remote.visit(name, server.url, VISITED_ROOMS, 'quick');
  }
  // For the compiler to warm up, and the matches to fall out of step.
  await takeTurns(entrants, short ? 1 : 2, BUSY);
  const standoff = entrants.find(({ name }) => name === 'standoff')?.server.remote;
  if (profile) await standoff?.startProfile();
  const busy = await takeTurns(entrants, short ? 3 : 5, BUSY);
  if (profile) await standoff?.saveProfile(profile);

  for (const { clients } of entrants) await clients.remote.keep(LIGHT.rooms);
  await setTimeout(SETTLE_MS);
  const light = await takeTurns(entrants, short ? 3 : 8, LIGHT);
  await Promise.all(entrants.map(retire));

  return {
    idlePercent: seriesOf(idle, percentOfCore),
    movesPerSecond: seriesOf(busy, ({ moves, seconds }) => moves / seconds),
    cpuMicroseconds: seriesOf(busy, ({ cpuMicroseconds, moves }) => cpuMicroseconds / moves),
    bytesDown: seriesOf(busy, ({ bytesDown, moves }) => bytesDown / moves),
    lockToRevealMs: seriesOf(light, ({ lockToRevealMs }) => median(lockToRevealMs)),
  };
}

/** Nobody moves, so all can be watched at once. */
async function watchIdle(entrants: readonly Entrant[], turns: number): Promise<Slices> {
  const slices: Slices = new Map(entrants.map(({ name }) => [name, []]));
  for (let turn = 0; turn < turns; turn++) {
    await Promise.all(
      entrants.map(async (entrant) =>
        slices.get(entrant.name)?.push(await watch(entrant, IDLE_MS)),
      ),
    );
  }
  return slices;
}

async function takeTurns(
  entrants: readonly Entrant[],
  turns: number,
  { movesPerSecond, leadInMs, ms }: typeof BUSY,
): Promise<Slices> {
  const slices: Slices = new Map(entrants.map(({ name }) => [name, []]));
  for (let turn = 0; turn < turns; turn++) {
    for (const entrant of entrants) {
      await entrant.clients.remote.play(movesPerSecond, ANY_MOVE);
      await setTimeout(leadInMs);
      slices.get(entrant.name)?.push(await watch(entrant, ms));
      await entrant.clients.remote.rest();
    }
  }
  return slices;
}

function seriesOf(slices: Slices, figure: (slice: Slice) => number): Series {
  return Object.fromEntries(Array.from(slices, ([name, turns]) => [name, turns.map(figure)]));
}
