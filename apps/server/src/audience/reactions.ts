import { type Reaction, reactions, type ServerMessages } from '@standoff/protocol';

type Counts = ServerMessages['reactions'];

/** Reactions that are waiting to go out together. */
export class ReactionBatch {
  #counts: Partial<Record<Reaction, number>> | null = null;

  add(counts: Counts | null | undefined): void {
    for (const reaction of reactions) {
      const count = counts?.[reaction];
      if (!count) continue;
      this.#counts ??= {};
      this.#counts[reaction] = (this.#counts[reaction] ?? 0) + count;
    }
  }

  /** Null if there have been none since it was last taken. */
  take(): Counts | null {
    const counts = this.#counts;
    this.#counts = null;
    return counts;
  }
}
