import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { framed } from './frames.ts';

const ROUND_TRIPS_KEPT = 5;
/** A new socket is measured at once. After that, by the heartbeat's pings. */
const FIRST_PROBES = 3;
const PROBE_EVERY_MS = 250;
/** A crowd's writes are spread over this span, so that a player's move never queues behind them. */
const YIELD_MS = { least: 20, most: 60 };

interface SocketOwner {
  setSocket(stream: Duplex, ...rest: unknown[]): void;
}

/** A socket that knows its round trip, and chooses when its frames go out. */
export class PacedSocket extends WebSocket {
  /** The sockets that the job in hand has sent something to. */
  static #waiting: PacedSocket[] = [];

  /** The median of the last few, or 0 before the first. */
  roundTripMs = 0;
  yields = false;
  #stream: Duplex | undefined;
  /** Not an empty list, which would age between moves, and so keep its frames from being freed. */
  #unsent: Uint8Array[] | null = null;
  #isHeld = false;
  readonly #roundTrips: number[] = [];
  #pingedAt: number | null = null;

  static #flushAll(): void {
    const sockets = PacedSocket.#waiting;
    PacedSocket.#waiting = [];
    for (const socket of sockets) socket.flush();
  }

  /** `ws` calls this with the stream under the socket, which it offers in no other way. */
  setSocket(stream: Duplex, ...rest: unknown[]): void {
    this.#stream = stream;
    (WebSocket.prototype as unknown as SocketOwner).setSocket.call(this, stream, ...rest);
    this.on('pong', this.#hearPong);
  }

  /** All that one job sends to a socket goes out in one write. */
  override send(data: Uint8Array, _options?: unknown, sent?: () => void): void {
    const isFirst = !this.#unsent;
    this.#unsent ??= [];
    this.#unsent.push(data);
    if (sent) {
      this.#writeUnsent();
      sent();
    } else if (this.yields) {
      this.hold(YIELD_MS.least + Math.random() * (YIELD_MS.most - YIELD_MS.least));
    } else if (isFirst && PacedSocket.#waiting.push(this) === 1) {
      process.nextTick(PacedSocket.#flushAll);
    }
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.#writeUnsent();
    super.close(code, reason);
  }

  override ping(): void {
    this.#pingedAt ??= performance.now();
    super.ping();
  }

  flush(): void {
    if (!this.#isHeld) this.#writeUnsent();
  }

  /** Keeps back what is sent, in order. A hold that is in force is not made longer. */
  hold(ms: number): void {
    if (this.#isHeld) return;
    this.#isHeld = true;
    setTimeout(() => {
      this.#isHeld = false;
      this.#writeUnsent();
    }, ms);
  }

  measure(probes = FIRST_PROBES): void {
    if (this.readyState !== WebSocket.OPEN) return;
    this.ping();
    if (probes > 1) setTimeout(() => this.measure(probes - 1), PROBE_EVERY_MS).unref();
  }

  /** A browser hides pings from its page, so one may bring a message. No hold keeps it back. */
  pingWith(message: Uint8Array): void {
    this.#pingedAt ??= performance.now();
    this.#write([message], true);
  }

  #writeUnsent(): void {
    if (this.#unsent) this.#write(this.#unsent, false);
    this.#unsent = null;
  }

  #write(messages: readonly Uint8Array[], withPing: boolean): void {
    if (this.readyState === WebSocket.OPEN) this.#stream?.write(framed(messages, withPing));
  }

  #hearPong(): void {
    if (this.#pingedAt === null) return;
    const roundTrips = this.#roundTrips;
    if (roundTrips.push(performance.now() - this.#pingedAt) > ROUND_TRIPS_KEPT) roundTrips.shift();
    this.#pingedAt = null;
    const middle = Math.floor((roundTrips.length - 1) / 2);
    this.roundTripMs = roundTrips.toSorted((a, b) => a - b)[middle] ?? 0;
  }
}
