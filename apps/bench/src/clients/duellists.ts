// The program that plays every room of one server, at a given rate, through that server's client.
import { setTimeout } from 'node:timers/promises';
import type { Contestant } from '../contestants.ts';
import type { Move, Pace, Phase } from '../peers/duel.ts';
import { serve } from '../processes/remote.ts';
import { takeBytesDown } from './bytes-down.ts';
import type { OpenPair, Pair } from './duel-client.ts';
import { inParallel } from './in-parallel.ts';
import { openBoardgame, openColyseus, openWs } from './peer-clients.ts';
import { openStandoff } from './standoff-client.ts';

const clients: Record<Contestant, OpenPair> = {
  standoff: openStandoff,
  ws: openWs,
  boardgame: openBoardgame,
  colyseus: openColyseus,
};

/** Long enough that no server handles a room's two locks as one. */
const BETWEEN_LOCKS_MS = 100;

interface Room {
  pair?: Pair;
  readonly seats: { phase: Phase; energy: number }[];
  /** When each lock of this round was sent. */
  lockedAt: number[];
  onBegun?: () => void;
}

export interface Tally {
  /** Only those of rounds whose reveal both players have seen. */
  readonly moves: number;
  readonly bytesDown: number;
  readonly lockToRevealMs: readonly number[];
}

class Duellists {
  readonly #rooms: Room[] = [];
  /** Both are queues, the longest wait first. */
  readonly #choosing = new Set<Room>();
  readonly #halfLocked = new Set<Room>();
  #moves: readonly Move[] = [];
  #lockToRevealMs: number[] = [];
  #ticker: NodeJS.Timeout | undefined;

  /** Seats two players in each of so many rooms. */
  async open(name: Contestant, url: string, count: number, pace: Pace): Promise<void> {
    await inParallel(count, async () => {
      const room: Room = { seats: [], lockedAt: [] };
      room.pair = await clients[name](url, pace, (...sight) => this.#see(room, ...sight));
      this.#rooms.push(room);
    });
  }

  /** Starts every match. From then on, one that ends is followed by another. */
  async begin(from = 0): Promise<void> {
    await Promise.all(
      this.#rooms.slice(from).map(
        (room) =>
          new Promise<void>((resolve) => {
            room.onBegun = resolve;
            room.pair?.start();
          }),
      ),
    );
  }

  /** Opens so many more rooms, whose players start a match and then leave. */
  async visit(name: Contestant, url: string, count: number, pace: Pace): Promise<void> {
    const staying = this.#rooms.length;
    await this.open(name, url, count, pace);
    await this.begin(staying);
    this.keep(staying);
  }

  /** Locks moves at random from among `moves`, evenly spaced, until `rest` is called. */
  play(movesPerSecond: number, moves: readonly Move[]): void {
    this.#moves = moves;
    const began = performance.now();
    let made = 0;
    this.#ticker = setInterval(() => {
      const now = performance.now();
      for (; made < ((now - began) / 1000) * movesPerSecond; made++) this.#lockNext(now);
    }, 1);
  }

  /** Finishes the rounds in hand, so that a server that is behind does not run into the next turn. */
  async rest(): Promise<void> {
    clearInterval(this.#ticker);
    for (const room of this.#halfLocked) this.#lock(room);
    this.#halfLocked.clear();
    while (this.#rooms.some(({ lockedAt }) => lockedAt.length > 0)) await setTimeout(10);
  }

  /** What has happened since this was last called. */
  tally(): Tally {
    const lockToRevealMs = this.#lockToRevealMs.splice(0);
    return { moves: 2 * lockToRevealMs.length, bytesDown: takeBytesDown(), lockToRevealMs };
  }

  /** Leaves all the rooms but so many. */
  keep(count: number): void {
    for (const room of this.#rooms.splice(count)) {
      room.pair?.close();
      room.pair = undefined;
      this.#choosing.delete(room);
    }
  }

  #lockNext(now: number): void {
    const [waiting] = this.#halfLocked;
    const [fresh] = this.#choosing;
    if (waiting && now - (waiting.lockedAt[0] ?? 0) >= BETWEEN_LOCKS_MS) {
      this.#halfLocked.delete(waiting);
      this.#lock(waiting);
    } else if (fresh) {
      this.#choosing.delete(fresh);
      this.#halfLocked.add(fresh);
      this.#lock(fresh);
    }
  }

  #lock(room: Room): void {
    const seat = room.lockedAt.length;
    const legal = this.#moves.filter((move) => move !== 'blast' || room.seats[seat]?.energy);
    const move = legal[Math.floor(Math.random() * legal.length)] ?? 'guard';
    room.lockedAt.push(performance.now());
    room.pair?.lock(seat, move);
  }

  #see(room: Room, seat: number, phase: Phase, energy: number): void {
    const isNew = room.seats[seat]?.phase !== phase;
    room.seats[seat] = { phase, energy };
    if (!isNew || !room.pair) return;
    if (phase !== 'choose') {
      this.#choosing.delete(room);
      this.#halfLocked.delete(room);
    }
    if (room.seats[1 - seat]?.phase !== phase) return;

    const [, lastLockAt] = room.lockedAt;
    room.lockedAt = [];
    if (phase === 'choose') {
      this.#choosing.add(room);
      room.onBegun?.();
    } else if (phase === 'over') {
      room.pair.start();
    } else if (lastLockAt !== undefined) {
      this.#lockToRevealMs.push(performance.now() - lastLockAt);
    }
  }
}

export type { Duellists };

serve(new Duellists());
