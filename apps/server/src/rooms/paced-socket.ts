import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';

const ROUND_TRIPS_KEPT = 5;
/** A new socket is measured at once, without waiting for the heartbeat. */
const FIRST_PROBES = 3;
const PROBE_EVERY_MS = 250;
/** A crowd's writes are spread over this span, so that a player's move never queues behind them. */
const YIELD_MS = { least: 20, most: 60 };

interface SocketOwner {
  setSocket(stream: Duplex, ...rest: unknown[]): void;
}

/** A socket that knows its round trip, and chooses when its frames go out. */
export class PacedSocket extends WebSocket {
  /** The median of the last few, or 0 before the first. */
  roundTripMs = 0;
  yields = false;
  #stream: Duplex | undefined;
  #roundTrips: number[] = [];
  #pingedAt: number | null = null;
  #isGathering = false;
  #isHeld = false;

  /** `ws` calls this with the stream under the socket, which it offers in no other way. */
  setSocket(stream: Duplex, ...rest: unknown[]): void {
    this.#stream = stream;
    (WebSocket.prototype as unknown as SocketOwner).setSocket.call(this, stream, ...rest);
    this.on('pong', this.#hearPong);
  }

  /** All that one job sends to a socket goes out in one write. */
  override send(data: Buffer, options?: unknown, sent?: (error?: Error) => void): void {
    if (this.yields) {
      this.hold(YIELD_MS.least + Math.random() * (YIELD_MS.most - YIELD_MS.least));
    } else if (!this.#isGathering) {
      this.#isGathering = true;
      this.#stream?.cork();
      process.nextTick(() => {
        this.#isGathering = false;
        this.#stream?.uncork();
      });
    }
    super.send(data, options as object, sent);
  }

  override ping(): void {
    // A ping that is held would time the hold.
    this.#pingedAt = this.#isHeld ? null : (this.#pingedAt ?? performance.now());
    super.ping();
  }

  /** Keeps back what is sent, in order. A hold that is in force is not made longer. */
  hold(ms: number): void {
    if (this.#isHeld) return;
    this.#isHeld = true;
    this.#stream?.cork();
    setTimeout(() => {
      this.#isHeld = false;
      this.#stream?.uncork();
    }, ms);
  }

  measure(probes = FIRST_PROBES): void {
    if (this.readyState !== WebSocket.OPEN) return;
    this.ping();
    if (probes > 1) setTimeout(() => this.measure(probes - 1), PROBE_EVERY_MS).unref();
  }

  #hearPong(): void {
    if (this.#pingedAt === null) return;
    const roundTrips = [...this.#roundTrips, performance.now() - this.#pingedAt];
    this.#pingedAt = null;
    this.#roundTrips = roundTrips.slice(-ROUND_TRIPS_KEPT);
    const middle = Math.floor((this.#roundTrips.length - 1) / 2);
    this.roundTripMs = this.#roundTrips.toSorted((a, b) => a - b)[middle] ?? 0;
  }
}
