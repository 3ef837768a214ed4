// While a match is played in heats, each heat's view goes only to those who are looking at it.
import type { Countdown } from '@standoff/rules';
import { isSameData } from './same-data.ts';
import { diffParts, joinParts, splitParts } from './state-parts.ts';
import type { StoryView } from './story.ts';

/** How one heat's turn stands. `turn` is the table's turn when it began. */
export interface HeatTurn extends StoryView {
  readonly countdown: Countdown | null;
}

/** One heat, in its own seats. */
export interface ShownHeat {
  /** Its place in the `heats` of the match's view. */
  readonly heat: number;
  readonly view: object;
  readonly turn: HeatTurn;
}

/** What has changed in a heat since this connection was last told of it. */
export interface HeatPatch {
  readonly heat: number;
  /** Parts of its view, by path, as in the room's state. */
  readonly parts: Readonly<Record<string, unknown>>;
  readonly gone?: readonly string[];
  readonly turn?: HeatTurn;
}

/** Like `secrets`, it holds from the table's `turn` until the next one is sent. */
export interface HeatsMessage {
  readonly turn: number;
  /** The heats that this connection is kept up with. Its `events` are those of the first. */
  readonly shown: readonly number[];
  readonly patches: readonly HeatPatch[];
}

/** Null if nothing has changed. */
export function heatPatch(before: ShownHeat | undefined, after: ShownHeat): HeatPatch | null {
  const { changed, gone } = diffParts(before?.view ?? {}, after.view);
  const isSameTurn = isSameData(before?.turn, after.turn);
  if (changed.length === 0 && gone.length === 0 && isSameTurn) return null;
  return {
    heat: after.heat,
    parts: Object.fromEntries(changed),
    ...(gone.length > 0 && { gone }),
    ...(!isSameTurn && { turn: after.turn }),
  };
}

/** Follows the `heats` messages of one connection. */
export class HeatsReader {
  readonly #heats = new Map<number, ShownHeat>();

  /** Gives the heats that are shown. One that has not changed is the same object as before. */
  read({ shown, patches }: HeatsMessage): ShownHeat[] {
    for (const { heat, parts, gone = [], turn } of patches) {
      const before = this.#heats.get(heat);
      const all = new Map([...splitParts(before?.view ?? {}), ...Object.entries(parts)]);
      for (const path of gone) all.delete(path);
      const latest = turn ?? before?.turn;
      if (latest) this.#heats.set(heat, { heat, view: joinParts(all), turn: latest });
    }
    return shown.flatMap((heat) => this.#heats.get(heat) ?? []);
  }
}
