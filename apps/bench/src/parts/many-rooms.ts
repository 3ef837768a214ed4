import { setTimeout } from 'node:timers/promises';
import type { Options } from '../options.ts';
import { newDataDir, startStandoff } from '../processes/servers.ts';
import { enter, percentOfCore, retire, SETTLE_MS, type Slice, watch } from './entrant.ts';

const ROOMS = { few: 500, many: 5_000 };
/** Nearly all that the few rooms can play, since each round's reveal takes 1.2 s. */
const MOVES_PER_SECOND = 700;
/** Nobody blasts. Else the few rooms would finish matches, and the many would not. */
const HARMLESS = ['charge', 'guard'] as const;
const LONGEST_RESTART_MS = 60_000;
/**
 * In a slice, a server pings each socket once. Standoff's lead-in lasts until each of the many
 * rooms has played a round, since before that it is still starting them.
 */
const TIMING = {
  standoff: { leadInMs: 15_000, sliceMs: 10_000 },
  ws: { leadInMs: 5_000, sliceMs: 5_000 },
};

export interface Load {
  readonly idlePercent: number;
  /** A move, one value a slice: all of the process's CPU, and what is beyond its idle rate. */
  readonly cpuMicroseconds: number[];
  readonly beyondIdleMicroseconds: number[];
}

interface Growth {
  readonly few: Load;
  readonly many: Load;
  readonly bytesPerRoom: number;
}

interface Restart {
  /** Until any table can be joined. */
  readonly servingMs: number;
  /** Until all are running again, with nobody asking for them. */
  readonly restoredMs: number;
}

export interface ManyRooms {
  readonly standoff: Growth;
  readonly ws: Growth;
  readonly restart: Restart;
}

export async function measureManyRooms({ short }: Options): Promise<ManyRooms> {
  const dataDir = newDataDir();
  const ws = await measureGrowth('ws', 1);
  const standoff = await measureGrowth('standoff', short ? 1 : 2, dataDir);
  return { standoff, ws, restart: await timeRestart(dataDir) };
}

/** The two run at once. Taking turns would leave each of the many rooms to its deadlines. */
async function measureGrowth(
  name: keyof typeof TIMING,
  turns: number,
  dataDir?: string,
): Promise<Growth> {
  const { leadInMs, sliceMs } = TIMING[name];
  const [few, many] = await Promise.all([
    enter(name, ROOMS.few, 'quick'),
    enter(name, ROOMS.many, 'relaxed', dataDir),
  ]);
  const watchBoth = () => Promise.all([watch(few, sliceMs), watch(many, sliceMs)]);
  // Else what is left from opening the rooms would be collected in one slice or another.
  for (const { server } of [few, many]) await server.remote.collectGarbage();
  await setTimeout(SETTLE_MS);
  const idle = await watchBoth();

  for (const { clients } of [many, few]) {
    await clients.remote.begin();
    await clients.remote.play(MOVES_PER_SECOND, HARMLESS);
  }
  await setTimeout(leadInMs);
  const busy: [Slice, Slice][] = [];
  for (let turn = 0; turn < turns; turn++) busy.push(await watchBoth());
  const bytes = await many.server.remote.heapAndBufferBytes();
  await Promise.all([few, many].map(retire));

  function loadOf(side: 0 | 1): Load {
    const slices = busy.map((both) => both[side]);
    const idleRate = idle[side].cpuMicroseconds / idle[side].seconds;
    return {
      idlePercent: percentOfCore(idle[side]),
      cpuMicroseconds: slices.map(({ cpuMicroseconds, moves }) => cpuMicroseconds / moves),
      beyondIdleMicroseconds: slices.map(
        ({ cpuMicroseconds, seconds, moves }) => (cpuMicroseconds - idleRate * seconds) / moves,
      ),
    };
  }
  return {
    few: loadOf(0),
    many: loadOf(1),
    bytesPerRoom: (bytes - many.emptyBytes) / ROOMS.many,
  };
}

/** From starting the process, on the data of one that was killed. */
async function timeRestart(dataDir: string): Promise<Restart> {
  const began = performance.now();
  const server = await startStandoff(dataDir);
  const servingMs = performance.now() - began;
  try {
    while (performance.now() - began < LONGEST_RESTART_MS) {
      const metrics = await (await fetch(`${server.url}/metrics`)).text();
      const restoredMs = performance.now() - began;
      if (metrics.includes(`standoff_tables ${ROOMS.many}\n`)) return { servingMs, restoredMs };
      await setTimeout(100);
    }
    throw new Error('tables were lost');
  } finally {
    await server.kill();
  }
}
