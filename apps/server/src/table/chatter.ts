import type { Reaction, Said, ServerMessages } from '@standoff/protocol';
import { NEVER } from '@standoff/rules';

/** Each device may speak or react this often, and save up for a short burst. */
export const TALK_EVERY_MS = 2_000;
export const TALK_BURST = 4;
/** However large the crowd, the stage is told of its reactions no more often than this. */
export const REACTIONS_EVERY_MS = 400;

/** Talk and reactions on their way out. None of it outlives the process. */
export class Chatter {
  /** For each device that has spoken lately, when its allowance will be whole again. */
  readonly #restedAt = new Map<string | null, number>();
  readonly #said: Said[] = [];
  #reactions: Partial<Record<Reaction, number>> | null = null;
  #nextBatchAt = 0;

  get dueAt(): number {
    return this.#reactions ? this.#nextBatchAt : NEVER;
  }

  /** Whether this device may speak now. If it may, that is counted. */
  allow(key: string | null, now: number): boolean {
    for (const [other, restedAt] of this.#restedAt)
      if (restedAt <= now) this.#restedAt.delete(other);
    const restedAt = (this.#restedAt.get(key) ?? now) + TALK_EVERY_MS;
    if (restedAt > now + TALK_BURST * TALK_EVERY_MS) return false;
    this.#restedAt.set(key, restedAt);
    return true;
  }

  say(said: Said): void {
    this.#said.push(said);
  }

  react(reaction: Reaction): void {
    this.#reactions = { ...this.#reactions, [reaction]: (this.#reactions?.[reaction] ?? 0) + 1 };
  }

  takeSaid(): readonly Said[] {
    return this.#said.splice(0);
  }

  takeReactions(now: number): ServerMessages['reactions'] | null {
    if (now < this.dueAt) return null;
    const batch = this.#reactions;
    this.#reactions = null;
    this.#nextBatchAt = now + REACTIONS_EVERY_MS;
    return batch;
  }
}
