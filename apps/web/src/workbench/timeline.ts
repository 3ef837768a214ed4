import { at, type Entry, isRefusal, type Narrator } from '@standoff/rules';
import { dueEntry, firstPosition, type Position, positionAfter } from './position.ts';
import type { Setup } from './setup.ts';

/** More than a match needs. It stops a game that never ends from freezing the page. */
const MOST_ENTRIES_AT_ONCE = 5_000;

/** Every position of a match, and which of them is on show. */
export interface Timeline {
  readonly positions: readonly Position[];
  readonly index: number;
  /** The last entry that was tried, if the rules refused it. */
  readonly refusal: { readonly entry: Entry; readonly reason: string } | null;
}

export function startTimeline(setup: Setup): Timeline {
  return { positions: [firstPosition(setup)], index: 0, refusal: null };
}

export function current({ positions, index }: Timeline): Position {
  return at(positions, index);
}

/** The positions up to the one on show. */
export function played({ positions, index }: Timeline): readonly Position[] {
  return positions.slice(0, index + 1);
}

/** An accepted entry replaces whatever followed the position on show. */
export function append(timeline: Timeline, entry: Entry): Timeline {
  const next = positionAfter(current(timeline), entry);
  if (isRefusal(next)) return { ...timeline, refusal: { entry, reason: next.refused } };
  return { positions: [...played(timeline), next], index: timeline.index + 1, refusal: null };
}

export function seek(timeline: Timeline, index: number): Timeline {
  return { ...timeline, index, refusal: null };
}

/** One step along the log or, at its end, whatever is due next. */
export function forward(timeline: Timeline, narrator: Narrator): Timeline {
  if (timeline.index < timeline.positions.length - 1) return seek(timeline, timeline.index + 1);
  const entry = dueEntry(current(timeline), narrator);
  return entry ? append(timeline, entry) : timeline;
}

/** Steps forward until the match ends, or waits for a human narrator. */
export function playOut(from: Timeline, narrator: Narrator): Timeline {
  let timeline = from;
  for (let count = 0; count < MOST_ENTRIES_AT_ONCE; count++) {
    const next = forward(timeline, narrator);
    if (next.index === timeline.index) return next;
    timeline = next;
  }
  return timeline;
}

/**
 * Plays the log again, with other players or edited rules. A new bot knows all that its seat has
 * heard, and an entry that is now refused is dropped.
 */
export function rebuild(timeline: Timeline, setup: Setup): Timeline {
  const log = timeline.positions.flatMap(({ entry }) => entry ?? []);
  const rebuilt = log.reduce(append, startTimeline(setup));
  return seek(rebuilt, Math.min(timeline.index, rebuilt.index));
}
