import { games, type Input } from '@standoff/rules';
import { bots } from '@standoff/rules/bots';
import { useEffect, useMemo, useState } from 'react';
import { dueEntry } from './position.ts';
import type { Setup } from './setup.ts';
import { append, current, rebuild, startTimeline, type Timeline } from './timeline.ts';

/** Like a table's clock: match time stands still, or is `performance.now()` less an origin. */
type Clock = { readonly pausedAt: number } | { readonly origin: number };

export interface MatchControls {
  readonly timeline: Timeline;
  readonly isRunning: boolean;
  /** Match time. */
  now(): number;
  toggleClock(): void;
  /** A tap or a call, made now. */
  send(input: Input): void;
  /** Stops the clock at another position. */
  show(timeline: Timeline): void;
}

/** A timeline with a clock. While it runs, the bots move and the deadlines fall. */
export function useMatch(setup: Setup): MatchControls {
  const [timeline, setTimeline] = useState(() => startTimeline(setup));
  const [clock, setClock] = useState<Clock>({ pausedAt: 0 });
  const position = current(timeline);
  // A hot reload keeps this state, which would go on using the rules and the bot from before it.
  if (position.match.game !== games[setup.game] || position.driver.bot !== bots[setup.game]) {
    setTimeline(rebuild(timeline, setup));
  }
  const due = useMemo(() => dueEntry(position, setup.narrator), [position, setup.narrator]);
  const isRunning = 'origin' in clock && !position.match.game.outcome(position.match.state);

  function now(): number {
    const time = 'origin' in clock ? Math.floor(performance.now() - clock.origin) : clock.pausedAt;
    return Math.max(time, position.match.now);
  }

  useEffect(() => {
    if (!due || !('origin' in clock)) return undefined;
    const appendDue = (latest: Timeline): Timeline => {
      // A tap may have come first, and then something else is due.
      if (current(latest) !== position) return latest;
      const next = append(latest, due);
      // A refused tap stays on show while the bots play on.
      return { ...next, refusal: next.refusal ?? latest.refusal };
    };
    const delay = clock.origin + due.at - performance.now();
    const timer = setTimeout(() => setTimeline(appendDue), delay);
    return () => clearTimeout(timer);
  }, [position, due, clock]);

  return {
    timeline,
    isRunning,
    now,
    toggleClock: () =>
      setClock(isRunning ? { pausedAt: now() } : { origin: performance.now() - now() }),
    send(input) {
      const entry = { ...input, at: now() };
      setTimeline((latest) => append(latest, entry));
    },
    show(shown) {
      setTimeline(shown);
      setClock({ pausedAt: current(shown).match.now });
    },
  };
}
