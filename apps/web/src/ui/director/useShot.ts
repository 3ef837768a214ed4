import { at, type Seat } from '@standoff/rules';
import { createContext, useContext, useEffect, useState } from 'react';
import { MatchTime } from '../match-time.ts';
import { type Beat, type Scene, type Shot, shotAt } from './scene.ts';

const CHECK_MS = 40;

/** Null for a still picture, which shows how its scene ends. */
export const CurrentBeat = createContext<Beat | null>(null);

/** Those who have been hit, and whose fall the director has yet to show. */
export const YetToFall = createContext<readonly Seat[]>([]);

/** Follows match time alone, so a reload, a late joiner and a replay all land in the same shot. */
export function useShot(scene: Scene): Shot {
  const now = useContext(MatchTime);
  const beat = useContext(CurrentBeat);
  const last = scene.shots.length - 1;
  const read = (): number => (beat ? shotAt(scene, beat, now()) : last);
  const index = read();
  const [, setShown] = useState<object>();
  useEffect(() => {
    if (index === last) return undefined;
    const timer = setInterval(() => read() !== index && setShown({}), CHECK_MS);
    return () => clearInterval(timer);
  });
  return at(scene.shots, index);
}
