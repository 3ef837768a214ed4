import type NoSleep from 'nosleep.js';
import { useEffect } from 'react';

/** Keeps the screen on where that is allowed. Over plain HTTP it is not. */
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

let video: NoSleep | undefined;

/** Where there is no wake lock, a silent video keeps the screen on. Only a tap can start it. */
export function useSleeplessVideo(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || 'wakeLock' in navigator) return undefined;
    void import('nosleep.js').then(({ default: Video }) => {
      video ??= new Video();
    });
    // If the browser refuses, the next tap tries again.
    const play = (): void => void video?.enable().catch(() => undefined);
    document.addEventListener('click', play);
    return () => {
      document.removeEventListener('click', play);
      video?.disable();
    };
  }, [isWanted]);
}
