import type { WebSocket } from 'ws';

const ROUND_TRIPS_KEPT = 5;
/** A new socket is measured at once, by this many pings in quick succession. */
const FIRST_PINGS = 3;
const FIRST_PINGS_EVERY_MS = 250;

/**
 * Pings one socket, measures its round trip, and drops it if it does not answer. Colyseus's own
 * heartbeat pings all sockets at once, which stalls a full server and spoils the measurements.
 */
export class Heartbeat {
  /** The median of the last few, or 0 before the first. */
  roundTripMs = 0;
  readonly #socket: WebSocket;
  readonly #answerWithinMs: number;
  readonly #onBeat: () => void;
  readonly #roundTrips: number[] = [];
  #pingedAt: number | null = null;
  #timer: NodeJS.Timeout | undefined;

  /** After the first pings, there is a beat in every two `answerWithinMs`. */
  constructor(socket: WebSocket, answerWithinMs: number, onBeat: () => void) {
    this.#socket = socket;
    this.#answerWithinMs = answerWithinMs;
    this.#onBeat = onBeat;
    socket.on('pong', () => this.#hearPong()).on('close', () => clearTimeout(this.#timer));
  }

  ping(): void {
    if (this.#roundTrips.length >= FIRST_PINGS) this.#onBeat();
    this.#pingedAt = performance.now();
    this.#socket.ping();
    this.#timer = setTimeout(() => this.#socket.terminate(), this.#answerWithinMs);
  }

  #hearPong(): void {
    if (this.#pingedAt === null) return;
    const trips = this.#roundTrips;
    trips.push(performance.now() - this.#pingedAt);
    if (trips.length > ROUND_TRIPS_KEPT) trips.shift();
    this.#pingedAt = null;
    this.roundTripMs = trips.toSorted((a, b) => a - b)[Math.floor((trips.length - 1) / 2)] ?? 0;
    clearTimeout(this.#timer);
    const pause = trips.length < FIRST_PINGS ? FIRST_PINGS_EVERY_MS : 2 * this.#answerWithinMs;
    this.#timer = setTimeout(() => this.ping(), pause);
  }
}
