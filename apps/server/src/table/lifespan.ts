import { NEVER } from '@standoff/rules';
import type { Limits } from '../limits.ts';
import type { TableRecord } from './record.ts';

/** Follows how long a table has been idle or empty. */
export class Lifespan {
  #usedAt: number;
  #emptySince = NEVER;

  constructor(now: number) {
    this.#usedAt = now;
  }

  use(now: number): void {
    this.#usedAt = now;
  }

  update(isEmpty: boolean, now: number): void {
    this.#emptySince = isEmpty ? Math.min(this.#emptySince, now) : NEVER;
  }

  endsAt({ players }: TableRecord, limits: Limits): number {
    const emptyFor = players.length > 0 ? limits.emptyTableMs : limits.unusedTableMs;
    return Math.min(this.#usedAt + limits.idleTableMs, this.#emptySince + emptyFor);
  }
}
