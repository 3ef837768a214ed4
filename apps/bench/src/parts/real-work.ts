import { setTimeout } from 'node:timers/promises';
import { gameIds } from '@standoff/rules';
import type { Manner, Party } from '../clients/party.ts';
import type { Options } from '../options.ts';
import { type Child, program, startChild } from '../processes/remote.ts';
import { type Server, startStandoff } from '../processes/servers.ts';
import { SLOWEST_ANSWER_MS } from '../report/capacity.ts';
import { median, quantile, sum } from '../statistics.ts';

const SPECTATORS = 200;
const PEOPLE: Manner = { thinking: [1_000, 5_000] };
/** One table of people would give too few taps to judge by. */
const HURRIED: Manner = { thinking: [200, 600], patienceMs: 3_000 };
/** Each step adds this many tables of every game. */
const MIX = { tablesEach: 60, steps: 6, leadInMs: 6_000, ms: 10_000 };
/** From the benchmark's start. A further step that began later might not end within its ten minutes. */
const LAST_STEP_AT_MS = 520_000;

interface Answers {
  readonly tapsPerSecond: number;
  readonly bytesDownPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly serverPercent: number;
  /** Of the processes that play the phones, which on a small machine may be what runs out. */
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
  const parties: Child<Party>[] = [];
  const list = Array.from({ length: MIX.tablesEach }, () => gameIds).flat();
  const steps: MixStep[] = [];
  let players = 0;
  while (steps.length < (short ? 2 : MIX.steps)) {
    const party = startParty();
    parties.push(party);
    players += (await party.remote.open(server.url, list, PEOPLE)).players;
    for (const { remote } of parties) await remote.collectGarbage();
    if (profile) await server.remote.startProfile();
    await setTimeout(MIX.leadInMs);
    const answers = await watchAnswers(server, parties, MIX.ms);
    if (profile) await server.remote.saveProfile(profile);
    const residentBytes = await server.remote.residentBytes();
    steps.push({ players, tables: parties.length * list.length, residentBytes, ...answers });
    if (answers.p99Ms >= SLOWEST_ANSWER_MS || performance.now() > LAST_STEP_AT_MS) break;
  }
  for (const child of [...parties, server]) await child.kill();
  return steps;
}

/** The same table on two servers at once, one of them with spectators. */
export async function measureCrowd({ short }: Options): Promise<Crowd> {
  async function measure(spectators: number): Promise<Answers> {
    const server = await startStandoff();
    const party = startParty();
    // Apart from the players, so that their clients do not queue behind the crowd's.
    const crowd = startParty();
    const { codes } = await party.remote.open(server.url, ['heist'], HURRIED);
    await crowd.remote.watch(server.url, codes[0] ?? '', spectators);
    await setTimeout(5_000);
    const answers = await watchAnswers(server, [party], short ? 10_000 : 20_000);
    for (const child of [party, crowd, server]) await child.kill();
    return answers;
  }
  const [alone, watched] = await Promise.all([measure(0), measure(SPECTATORS)]);
  return { alone, watched };
}

/** Its pauses to collect garbage count against the server, so they are kept short or put off. */
function startParty(): Child<Party> {
  const flags = ['--max-semi-space-size=4', '--heap-growing-percent=300', '--expose-gc'];
  return startChild<Party>([...flags, program('party')]);
}

async function watchAnswers(
  server: Server,
  parties: readonly Child<Party>[],
  ms: number,
): Promise<Answers> {
  const readTaps = () => Promise.all(parties.map(({ remote }) => remote.taps()));
  const read = () => Promise.all([server.remote.cpuMicroseconds(), readTaps()]);
  const [cpuBefore] = await read();
  const began = performance.now();
  await setTimeout(ms);
  const [cpuAfter, taps] = await read();
  const seconds = (performance.now() - began) / 1000;
  const answerMs = taps.flatMap((each) => each.answerMs);
  return {
    tapsPerSecond: answerMs.length / seconds,
    bytesDownPerSecond: sum(taps.map((each) => each.bytesDown)) / seconds,
    medianMs: median(answerMs),
    p99Ms: quantile(answerMs, 0.99),
    serverPercent: (cpuAfter - cpuBefore) / seconds / 10_000,
    clientsPercent: sum(taps.map((each) => each.cpuMicroseconds)) / seconds / 10_000,
  };
}
