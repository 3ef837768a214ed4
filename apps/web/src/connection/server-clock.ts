/** The server's time, from measured round trips. The device's own clock may be hours out. */
export class ServerClock {
  #offset = 0;
  #bestRoundTrip = Number.POSITIVE_INFINITY;

  now(): number {
    return performance.now() + this.#offset;
  }

  /** The quickest round trip leaves the least doubt about when the server read its clock. */
  learn(sentAt: number, serverTime: number, receivedAt: number): void {
    const roundTrip = receivedAt - sentAt;
    const offset = serverTime - (sentAt + roundTrip / 2);
    // A device's timer stops while it sleeps, and then no earlier measurement holds.
    const hasSlipped = Math.abs(offset - this.#offset) > roundTrip;
    if (roundTrip > this.#bestRoundTrip && !hasSlipped) return;
    this.#offset = offset;
    this.#bestRoundTrip = roundTrip;
  }
}
