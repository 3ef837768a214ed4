import { setTimeout } from 'node:timers/promises';
import { gameIds } from '@standoff/rules';
import type { Manner, Party } from '../clients/party.ts';
import type { Options } from '../options.ts';
import { type Child, program, startChild } from '../processes/remote.ts';
import { type Server, startStandoff } from '../processes/servers.ts';
import { SLOWEST_ANSWER_MS } from '../report/capacity.ts';
import { median, quantile } from '../statistics.ts';

const SPECTATORS = 200;
const PEOPLE: Manner = { thinking: [1_000, 5_000] };
/** One table of people would give too few taps to judge by. */
const HURRIED: Manner = { thinking: [200, 600], patienceMs: 3_000 };
/** Each step adds this many tables of every game. */
const MIX = { tablesEach: 60, steps: 6, leadInMs: 6_000, ms: 10_000 };

export interface Answers {
  readonly tapsPerSecond: number;
  readonly bytesDownPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly serverPercent: number;
  /** Of the process that plays the phones, which on a small machine may be what runs out. */
  readonly clientsPercent: number;
}

export interface MixStep extends Answers {
  readonly players: number;
  readonly tables: number;
  readonly residentBytes: number;
}

export interface Crowd {
  readonly alone: Answers;
  readonly watched: Answers;
}

/** Adds full tables of all five games until the answers are too slow. */
export async function measureMix({ short, profile }: Options): Promise<MixStep[]> {
  const server = await startStandoff();
  const party = startChild<Party>([program('party')]);
  const list = Array.from({ length: MIX.tablesEach }, () => gameIds).flat();
  const steps: MixStep[] = [];
  let players = 0;
  for (let step = 1; step <= (short ? 2 : MIX.steps); step++) {
    players += (await party.remote.open(server.url, list, PEOPLE)).players;
    await setTimeout(MIX.leadInMs);
    if (profile) await server.remote.startProfile();
    const answers = await watchAnswers(server, party, MIX.ms);
    if (profile) await server.remote.saveProfile(profile);
    const residentBytes = await server.remote.residentBytes();
    steps.push({ players, tables: step * list.length, residentBytes, ...answers });
    if (answers.p99Ms >= SLOWEST_ANSWER_MS) break;
  }
  await party.kill();
  await server.kill();
  return steps;
}

/** The same table on two servers at once, one of them with spectators. */
export async function measureCrowd({ short }: Options): Promise<Crowd> {
  async function measure(spectators: number): Promise<Answers> {
    const server = await startStandoff();
    const party = startChild<Party>([program('party')]);
    // Apart from the players, so that their clients do not queue behind the crowd's.
    const crowd = startChild<Party>([program('party')]);
    const { codes } = await party.remote.open(server.url, ['heist'], HURRIED);
    await crowd.remote.watch(server.url, codes[0] ?? '', spectators);
    await setTimeout(5_000);
    const answers = await watchAnswers(server, party, short ? 10_000 : 20_000);
    for (const child of [party, crowd, server]) await child.kill();
    return answers;
  }
  const [alone, watched] = await Promise.all([measure(0), measure(SPECTATORS)]);
  return { alone, watched };
}

async function watchAnswers(server: Server, party: Child<Party>, ms: number): Promise<Answers> {
  const read = () => Promise.all([server.remote.cpuMicroseconds(), party.remote.taps()]);
  const [cpuBefore] = await read();
  const began = performance.now();
  await setTimeout(ms);
  const [cpuAfter, { answerMs, cpuMicroseconds, bytesDown }] = await read();
  const seconds = (performance.now() - began) / 1000;
  return {
    tapsPerSecond: answerMs.length / seconds,
    bytesDownPerSecond: bytesDown / seconds,
    medianMs: median(answerMs),
    p99Ms: quantile(answerMs, 0.99),
    serverPercent: (cpuAfter - cpuBefore) / seconds / 10_000,
    clientsPercent: cpuMicroseconds / seconds / 10_000,
  };
}
