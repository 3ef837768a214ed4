import type { Totals } from '@standoff/protocol';
import type { Viewer } from './roster.ts';

/** One choice for each viewer, with running totals, so that neither voting nor counting scans them. */
export class Poll<Choice> {
  readonly #choices = new Map<Viewer, Choice>();
  readonly #counts = new Map<Choice, number>();

  get choices(): ReadonlyMap<Viewer, Choice> {
    return this.#choices;
  }

  choose(viewer: Viewer, choice: Choice): void {
    this.withdraw(viewer);
    this.#choices.set(viewer, choice);
    this.#count(choice, 1);
  }

  withdraw(viewer: Viewer): void {
    const choice = this.#choices.get(viewer);
    if (choice === undefined) return;
    this.#choices.delete(viewer);
    this.#count(choice, -1);
  }

  /** Moves the viewers who made certain choices to a poll of their own. Null if there are none. */
  splitOff(test: (choice: Choice) => boolean): Poll<Choice> | null {
    const chosen = new Set([...this.#counts.keys()].filter(test));
    if (chosen.size === 0) return null;
    const poll = new Poll<Choice>();
    for (const [viewer, choice] of this.#choices) {
      if (!chosen.has(choice)) continue;
      this.withdraw(viewer);
      poll.choose(viewer, choice);
    }
    return poll;
  }

  totals(): Totals<Choice> {
    return [...this.#counts].sort(([, a], [, b]) => b - a);
  }

  /** The most popular of the `allowed` choices. A tie leaves the `standing` one in place. */
  favourite(
    allowed: readonly Choice[],
    standing: Choice | null | undefined,
  ): Totals<Choice>[number] | undefined {
    const totals = this.totals().filter(([choice]) => allowed.includes(choice));
    const [first] = totals;
    return totals.find(([choice, count]) => choice === standing && count === first?.[1]) ?? first;
  }

  #count(choice: Choice, change: number): void {
    const count = (this.#counts.get(choice) ?? 0) + change;
    if (count > 0) this.#counts.set(choice, count);
    else this.#counts.delete(choice);
  }
}
