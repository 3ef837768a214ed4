import { Protocol } from '@colyseus/core';

/** A crowd's writes are spread over this span, so that a player's move never queues behind them. */
const YIELD_MS = { least: 20, most: 60 };

/** The frames on their way to one client. Fair timing needs to choose when they go. */
export class Outbox {
  /** The client is one of a crowd. */
  yields = false;
  readonly #write: (frames: readonly Uint8Array[]) => void;
  readonly #frames: Uint8Array[] = [];
  #isHeld = false;

  constructor(write: (frames: readonly Uint8Array[]) => void) {
    this.#write = write;
  }

  /** All that one job sends to a client goes out together. */
  push(frame: Uint8Array): void {
    // Colyseus writes its next patch over the last. A message has a buffer of its own.
    this.#frames.push(frame[0] === Protocol.ROOM_DATA ? frame : Buffer.from(frame));
    if (this.yields) this.hold(YIELD_MS.least + Math.random() * (YIELD_MS.most - YIELD_MS.least));
    else if (this.#frames.length === 1) process.nextTick(() => this.#isHeld || this.flush());
  }

  /** Keeps back what is sent, in order. A hold that is in force is not made longer. */
  hold(ms: number): void {
    if (this.#isHeld) return;
    this.#isHeld = true;
    setTimeout(() => {
      this.#isHeld = false;
      this.flush();
    }, ms);
  }

  flush(): void {
    if (this.#frames.length > 0) this.#write(this.#frames.splice(0));
  }
}
