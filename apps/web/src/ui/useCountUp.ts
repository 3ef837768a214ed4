import { useEffect, useState } from 'react';

const STEP_MS = 110;
const FIRST_STEP_MS = 700;

/** A whole number that climbs to its value a step at a time, once what it counts has had time to arrive. */
export function useCountUp(value: number): number {
  const [{ shown, isClimbing }, setCount] = useState({ shown: value, isClimbing: false });
  const jumps = value < shown || (value > shown && matchMedia('(prefers-reduced-motion)').matches);
  if (jumps) setCount({ shown: value, isClimbing: false });
  useEffect(() => {
    if (shown >= value) return undefined;
    const next = { shown: shown + 1, isClimbing: shown + 1 < value };
    const timer = setTimeout(() => setCount(next), isClimbing ? STEP_MS : FIRST_STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, isClimbing, value]);
  return shown;
}
