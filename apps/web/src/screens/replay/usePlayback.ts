import { at } from '@standoff/rules';
import { useEffect, useState } from 'react';
import { type Moment, momentAt } from './moments.ts';

const speeds = [1, 2, 4] as const;

export interface Playback {
  readonly index: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Match time, for the clocks on screen. */
  now(): number;
  /** Pauses there. */
  seek(index: number): void;
  /** At the end, it starts again. */
  toggle(): void;
  nextSpeed(): void;
}

interface Place {
  readonly index: number;
  /** The page's time at which this moment came on; null while paused. */
  readonly since: number | null;
}

/** Runs through the moments by the page's clock, passing over any that it is too slow to draw. */
export function usePlayback(moments: readonly Moment[]): Playback {
  const [{ index, since }, setPlace] = useState<Place>({ index: 0, since: null });
  const [speed, setSpeed] = useState<(typeof speeds)[number]>(1);
  const last = moments.length - 1;
  const moment = at(moments, index);
  const next = moments[index + 1];

  useEffect(() => {
    if (since === null || !next) return undefined;
    const dueAt = since + (next.playsAt - moment.playsAt) / speed;
    const timer = setTimeout(() => {
      const now = performance.now();
      const reached = momentAt(moments, next.playsAt + (now - dueAt) * speed, index + 1);
      const cameAt = dueAt + (at(moments, reached).playsAt - next.playsAt) / speed;
      setPlace({ index: reached, since: reached === last ? null : cameAt });
    }, dueAt - performance.now());
    return () => clearTimeout(timer);
  }, [moments, moment, next, index, last, since, speed]);

  return {
    index,
    isPlaying: since !== null,
    speed,
    now() {
      if (since === null || !next) return moment.at;
      return Math.min(next.at, moment.at + (performance.now() - since) * speed);
    },
    seek: (to) => setPlace({ index: Math.min(Math.max(to, 0), last), since: null }),
    toggle: () =>
      setPlace({
        index: index === last ? 0 : index,
        since: since === null ? performance.now() : null,
      }),
    nextSpeed() {
      setSpeed(speeds[speeds.indexOf(speed) + 1] ?? 1);
      if (since !== null) setPlace({ index, since: performance.now() });
    },
  };
}
