import { MAX_LAG_ALLOWANCE_MS } from '@standoff/protocol/limits';

const SLOW_TRIP_MS = 2 * MAX_LAG_ALLOWANCE_MS;
/** One slow round trip is a hiccup. */
const SLOW_TRIPS_IN_A_ROW = 3;
const TRIPS_TO_SETTLE = 4;
/** A frame of a screen. */
const UNNOTICED_MS = 16;
/** The server tells the time every 10 s, so there is only need to ask if that stops or seems wrong. */
const ASK_AFTER_MS = { unsure: 700, settled: 11_000 };

/** The server's time, from measured round trips. The device's own clock may be hours out. */
export class ServerClock {
  #offset = 0;
  #bestRoundTrip = Number.POSITIVE_INFINITY;
  #trips = 0;
  #slowTrips = 0;

  /** Round trips take longer than a table can make up for. */
  get isPoor(): boolean {
    return this.#slowTrips >= SLOW_TRIPS_IN_A_ROW;
  }

  /** How long to wait before the next round trip. */
  get askAfterMs(): number {
    // Another soon would settle the time, or whether the connection is poor.
    const isUnsure = this.#trips < TRIPS_TO_SETTLE || (this.#slowTrips > 0 && !this.isPoor);
    return isUnsure ? ASK_AFTER_MS.unsure : ASK_AFTER_MS.settled;
  }

  now(): number {
    return performance.now() + this.#offset;
  }

  /** Whether a time that has just come unasked leaves no reason to make a round trip. */
  isConfirmedBy(serverTime: number): boolean {
    if (this.#trips < TRIPS_TO_SETTLE || this.#slowTrips > 0) return false;
    return Math.abs(this.now() - serverTime - this.#bestRoundTrip / 2) < UNNOTICED_MS;
  }

  /**
   * Only a command's answer shows that the way up has become slow. True if this one calls for round
   * trips to find out.
   */
  noteAnswer(answerMs: number): boolean {
    if (answerMs <= SLOW_TRIP_MS || this.#slowTrips > 0) return false;
    this.#slowTrips = 1;
    return true;
  }

  /** The quickest round trip leaves the least doubt about when the server read its clock. */
  learn(sentAt: number, serverTime: number, receivedAt: number): void {
    const roundTrip = receivedAt - sentAt;
    this.#trips++;
    this.#slowTrips = roundTrip > SLOW_TRIP_MS ? this.#slowTrips + 1 : 0;
    const offset = serverTime - (sentAt + roundTrip / 2);
    // A device's timer stops while it sleeps, and then no earlier measurement holds.
    const hasSlipped = Math.abs(offset - this.#offset) > roundTrip;
    if (roundTrip > this.#bestRoundTrip && !hasSlipped) return;
    this.#offset = offset;
    this.#bestRoundTrip = roundTrip;
  }
}
