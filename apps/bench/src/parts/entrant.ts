import { setTimeout } from 'node:timers/promises';
import type { Duellists, Tally } from '../clients/duellists.ts';
import type { Contestant } from '../contestants.ts';
import type { Pace } from '../peers/duel.ts';
import { type Child, program, startChild } from '../processes/remote.ts';
import { type Server, startServer } from '../processes/servers.ts';

/** One server, and the process that holds its clients. */
export interface Entrant {
  readonly name: Contestant;
  readonly server: Server;
  readonly clients: Child<Duellists>;
  /** Heap and buffers, before it had any room. */
  readonly emptyBytes: number;
}

export interface Slice extends Tally {
  readonly seconds: number;
  readonly cpuMicroseconds: number;
}

/** Longer than a new client takes to learn the server's time. */
export const SETTLE_MS = 3_000;

export async function enter(
  name: Contestant,
  rooms: number,
  pace: Pace,
  dataDir?: string,
): Promise<Entrant> {
  const clients = startChild<Duellists>([program('duellists')]);
  const server = await startServer(name, dataDir);
  const emptyBytes = await server.remote.heapAndBufferBytes();
  await clients.remote.open(name, server.url, rooms, pace);
  return { name, server, clients, emptyBytes };
}

/** What an entrant does in the next `ms`. */
export async function watch({ server, clients }: Entrant, ms: number): Promise<Slice> {
  const read = () => Promise.all([server.remote.cpuMicroseconds(), clients.remote.tally()]);
  const [cpuBefore] = await read();
  const began = performance.now();
  await setTimeout(ms);
  const [cpuAfter, tally] = await read();
  const seconds = (performance.now() - began) / 1000;
  return { ...tally, seconds, cpuMicroseconds: cpuAfter - cpuBefore };
}

export function percentOfCore({ cpuMicroseconds, seconds }: Slice): number {
  return cpuMicroseconds / seconds / 10_000;
}

export async function retire({ server, clients }: Entrant): Promise<void> {
  await clients.kill();
  await server.kill();
}
