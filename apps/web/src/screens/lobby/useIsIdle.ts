import { useEffect, useState } from 'react';

const IDLE_MS = 5_000;
const STIRRINGS = ['pointermove', 'pointerdown', 'keydown'];

/** Whether the mouse and the keys have been left alone for a while. */
export function useIsIdle(): boolean {
  const [isIdle, setIsIdle] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function stir(): void {
      setIsIdle(false);
      clearTimeout(timer);
      timer = window.setTimeout(() => setIsIdle(true), IDLE_MS);
    }
    stir();
    for (const type of STIRRINGS) addEventListener(type, stir, true);
    return () => {
      clearTimeout(timer);
      for (const type of STIRRINGS) removeEventListener(type, stir, true);
    };
  }, []);
  return isIdle;
}
