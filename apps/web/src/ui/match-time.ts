import { createContext, useContext, useEffect, useState } from 'react';

/** Reads match time, in milliseconds. It stands still during a pause. */
export const MatchTime = createContext<() => number>(() => 0);

const TICK_MS = 100;

/** Whole seconds until a match time, never below 0. Renders again only as the number changes. */
export function useSecondsUntil(endsAt: number): number {
  const now = useContext(MatchTime);
  const read = (): number => Math.max(0, Math.ceil((endsAt - now()) / 1_000));
  const [, setShown] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), TICK_MS);
    return () => clearInterval(timer);
  });
  return read();
}
