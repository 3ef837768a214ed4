import { setTimeout } from 'node:timers/promises';
import type { GameId } from '@standoff/rules';
import { defaultLimits } from '../../../server/src/limits.ts';
import type { Thinking } from '../clients/now-and-then.ts';
import type { Onlookers } from '../clients/onlookers.ts';
import type { Players } from '../clients/players.ts';
import type { Options } from '../options.ts';
import { type Child, program, startChild } from '../processes/remote.ts';
import { type Server, startWithDefaultLimits } from '../processes/servers.ts';
import { median, quantile, sum } from '../statistics.ts';

/** One table of 8 gives too few taps for a 99th percentile, so several play, each on its own server. */
const SMALL = { tables: 4, players: 8, viewers: 0 };
const LARGE = { players: 64, viewers: 1_000 };
const PAST_THE_LIMIT = 50;
const THINKING: Thinking = [500, 1_500];
/** Every server and every process of phones warms up on as many taps, at the same rate. */
const WARM_UP = { taps: 1_500, looksPerSecond: 160, mostMs: 40_000 };
const TURN = { leadInMs: 1_500, ms: 20_000 };

/** What one kind of table came to, in one turn or in all. */
export interface Figures {
  readonly taps: number;
  readonly refusedTaps: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  /** These two are of one phone. */
  readonly tapsPerSecond: number;
  readonly bytesPerSecond: number;
  /** These two are of one table. */
  readonly viewerCommandsPerSecond: number;
  readonly serverPercent: number;
}

interface Side extends Figures {
  readonly turns: readonly Figures[];
}

export interface Comparison {
  readonly small: Side;
  readonly large: Side;
  /** Players and viewers of the large table who did not get in. */
  readonly keptOut: number;
  /** With the audience full: viewers who were not told so, and players who could not get back in. */
  readonly wronged: number;
}

export interface LargeTable {
  readonly heats: Comparison;
  readonly league: Comparison;
}

/** One table, with a server to itself. Its timed phones have a process to themselves too. */
interface Venue {
  readonly game: GameId;
  readonly code: string;
  readonly seats: number;
  readonly keptOut: number;
  readonly server: Server;
  readonly players: Child<Players>;
  readonly onlookers: Child<Onlookers>;
}

/** One table in one turn. */
interface Slice {
  readonly seats: number;
  readonly seconds: number;
  readonly answerMs: readonly number[];
  readonly refused: number;
  readonly bytesDown: number;
  readonly viewerCommands: number;
  readonly cpuMicroseconds: number;
}

export async function measureLargeTable({ short, profile }: Options): Promise<LargeTable> {
  return {
    // Its heats have 8 seats, and it has a ghost for the viewers.
    heats: await compare('jiangju', short ? 2 : 5, profile),
    league: await compare('duel', short ? 1 : 3),
  };
}

/** The two kinds of table take turns, and each is paused while the other plays. */
async function compare(game: GameId, turns: number, profile?: string): Promise<Comparison> {
  const large = await open(game, LARGE);
  const small = await Promise.all(Array.from({ length: SMALL.tables }, () => open(game, SMALL)));
  await Promise.all([large, ...small].map(warmUp));

  const smallTurns: Slice[][] = [];
  const largeTurns: Slice[][] = [];
  if (profile) await large.server.remote.startProfile();
  for (let turn = 0; turn < turns; turn++) {
    smallTurns.push(await Promise.all(small.map(playTurn)));
    largeTurns.push([await playTurn(large)]);
  }
  if (profile) await large.server.remote.saveProfile(profile);

  const wronged = await overfill(large);
  for (const { onlookers, players, server } of [large, ...small]) {
    for (const child of [onlookers, players, server]) await child.kill();
  }
  return { small: sideOf(smallTurns), large: sideOf(largeTurns), keptOut: large.keptOut, wronged };
}

/** The viewers come first, so that they have every chance to keep a player out. */
async function open(game: GameId, size: typeof LARGE): Promise<Venue> {
  const players = startChild<Players>([program('players')]);
  const onlookers = startChild<Onlookers>([program('onlookers')]);
  const server = await startWithDefaultLimits();
  const code = await onlookers.remote.open(server.url, game);
  const refusals = await onlookers.remote.admit(size.viewers);
  const keptOut = refusals.length + (await players.remote.sit(server.url, code, size.players));
  return { game, code, seats: size.players, keptOut, server, players, onlookers };
}

async function warmUp({ game, seats, players, onlookers }: Venue): Promise<void> {
  const meanMs = (1000 * seats) / WARM_UP.looksPerSecond;
  await onlookers.remote.play(true);
  await players.remote.play(game, [0.75 * meanMs, 1.25 * meanMs]);
  const until = performance.now() + WARM_UP.mostMs;
  for (let taps = 0; taps < WARM_UP.taps && performance.now() < until; ) {
    await setTimeout(250);
    taps += (await players.remote.taps()).answerMs.length;
  }
  await players.remote.rest();
  await onlookers.remote.rest();
  await onlookers.remote.endMatch();
}

async function playTurn({ game, seats, server, players, onlookers }: Venue): Promise<Slice> {
  const read = () =>
    Promise.all([
      server.remote.cpuMicroseconds(),
      onlookers.remote.accepted(),
      players.remote.taps(),
    ]);
  await onlookers.remote.play(false);
  await players.remote.play(game, THINKING);
  await setTimeout(TURN.leadInMs);
  const [cpuBefore, acceptedBefore] = await read();
  const began = performance.now();
  await setTimeout(TURN.ms);
  const [cpu, accepted, taps] = await read();
  const seconds = (performance.now() - began) / 1000;
  await players.remote.rest();
  await onlookers.remote.rest();
  return {
    ...taps,
    seats,
    seconds,
    viewerCommands: accepted - acceptedBefore,
    cpuMicroseconds: cpu - cpuBefore,
  };
}

/** Fills the audience, sends more viewers at it, and then has every player join again. */
async function overfill({ server, code, players, onlookers }: Venue): Promise<number> {
  const keptOut = await onlookers.remote.admit(defaultLimits.viewers - LARGE.viewers);
  const refusals = await onlookers.remote.admit(PAST_THE_LIMIT);
  const untold = PAST_THE_LIMIT - refusals.filter((reason) => reason === 'roomFull').length;
  return keptOut.length + untold + (await players.remote.rejoin(server.url, code));
}

function sideOf(turns: readonly Slice[][]): Side {
  return { ...figuresOf(turns.flat()), turns: turns.map(figuresOf) };
}

function figuresOf(slices: readonly Slice[]): Figures {
  const total = (read: (slice: Slice) => number): number => sum(slices.map(read));
  const answerMs = slices.flatMap((slice) => slice.answerMs);
  const tableSeconds = total(({ seconds }) => seconds);
  const phoneSeconds = total(({ seats, seconds }) => seats * seconds);
  return {
    taps: answerMs.length,
    refusedTaps: total(({ refused }) => refused),
    medianMs: median(answerMs),
    p99Ms: quantile(answerMs, 0.99),
    tapsPerSecond: answerMs.length / phoneSeconds,
    bytesPerSecond: total(({ bytesDown }) => bytesDown) / phoneSeconds,
    viewerCommandsPerSecond: total(({ viewerCommands }) => viewerCommands) / tableSeconds,
    serverPercent: total(({ cpuMicroseconds }) => cpuMicroseconds) / tableSeconds / 10_000,
  };
}
