import { useContext, useEffect, useState } from 'react';
import { MatchTime } from '../../../ui/match-time.ts';

/** How far match time has got between two moments, from 0 to 1, frame by frame. */
export function useProgress(from: number, to: number): number {
  const now = useContext(MatchTime);
  const read = (): number => Math.min(1, Math.max(0, (now() - from) / (to - from)));
  const [, setShown] = useState(read);
  useEffect(() => {
    let frame = requestAnimationFrame(function draw() {
      setShown(read());
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  });
  return read();
}
