import { useEffect } from 'react';

/** Keeps the screen on where that is allowed. Over plain HTTP it is not, and nothing happens. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser lets go whenever the page is hidden, and Safari may want a tap first.
    const hold = (): void => {
      held = held.then((lock) =>
        lock && !lock.released ? lock : navigator.wakeLock.request('screen').catch(() => null),
      );
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    document.addEventListener('click', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      document.removeEventListener('click', hold);
      void held.then((lock) => lock?.release());
    };
  }, []);
}
