import { serverInfo } from './connection/api.ts';
import { recall, remember } from './storage/storage.ts';

const KEY = 'reloads';
const ASK_EVERY_MS = 1_000;
/** A file that is missing for good must not keep the page reloading. */
const MOST_RELOADS = 3;
const RELOADS_WINDOW_MS = 5 * 60_000;

let isWaiting = false;

/**
 * A browser may remember a script that failed to download for as long as the page lives, so asking
 * again is no cure. A reload forgets it, and returns to the same seat.
 */
export function reloadAfterFailedDownloads(): void {
  addEventListener('vite:preloadError', () => {
    if (isWaiting || recentReloads().length >= MOST_RELOADS) return;
    isWaiting = true;
    void reloadOnceOnline();
  });
}

/** Keeps whoever needs a failed download waiting, or passes the failure on if no reload is due. */
export function waitForReload(failure: unknown): Promise<never> {
  return isWaiting ? new Promise(() => undefined) : Promise.reject(failure);
}

async function reloadOnceOnline(): Promise<void> {
  const answer = await serverInfo();
  if ('error' in answer && answer.error === 'offline') {
    setTimeout(reloadOnceOnline, ASK_EVERY_MS);
  } else {
    remember(KEY, [...recentReloads(), Date.now()].join(' '));
    location.reload();
  }
}

function recentReloads(): number[] {
  const times = recall(KEY)?.split(' ').map(Number) ?? [];
  return times.filter((time) => Date.now() - time < RELOADS_WINDOW_MS);
}
