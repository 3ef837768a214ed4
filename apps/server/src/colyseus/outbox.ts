import { Protocol } from '@colyseus/core';

/** A crowd's writes are spread over this span, so that a player's move never queues behind them. */
const YIELD_MS = { least: 20, most: 60 };

/** The frames on their way to one client. Fair timing needs to choose when they go. */
export class Outbox {
  /** The client is one of a crowd. */
  yields = false;
  /** What is pushed now is in no hurry. It goes with the next frame that is, or else a little later. */
  canWait = false;
  readonly #write: (frames: readonly Uint8Array[]) => void;
  readonly #frames: Uint8Array[] = [];
  #isHeld = false;
  #isDue = false;

  constructor(write: (frames: readonly Uint8Array[]) => void) {
    this.#write = write;
  }

  /** All that one job sends to a client goes out together. */
  push(frame: Uint8Array): void {
    // Colyseus writes its next patch over the last. A message has a buffer of its own.
    this.#frames.push(frame[0] === Protocol.ROOM_DATA ? frame : Buffer.from(frame));
    if (this.yields) this.hold(yieldMs());
    else if (!this.canWait) this.#flushAfterJob();
    else if (this.#frames.length === 1) setTimeout(() => this.#flushAfterJob(), yieldMs());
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

  #flushAfterJob(): void {
    if (this.#isDue || this.#isHeld) return;
    this.#isDue = true;
    process.nextTick(() => {
      this.#isDue = false;
      if (!this.#isHeld) this.flush();
    });
  }
}

function yieldMs(): number {
  return YIELD_MS.least + Math.random() * (YIELD_MS.most - YIELD_MS.least);
}
