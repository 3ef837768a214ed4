import { useEffect } from 'react';
import { waitForReload } from './failed-downloads.ts';
import { translated } from './locales/catalogue.ts';

const WAIT_WITHOUT_IDLE_MS = 300;

/**
 * Loads some code and its words at the first call, for React's `use`. Unlike `lazy`, code that has
 * been prefetched then shows at once, with no flash of a fallback.
 */
export function onDemand<Code>(load: () => Promise<Code>): () => Promise<Code> {
  let loading: Promise<Code> | undefined;
  function start(): Promise<Code> {
    const promise = translated(load().catch(waitForReload));
    promise.then(
      // `use` reads these, and does not suspend.
      (value) => Object.assign(promise, { status: 'fulfilled', value }),
      // Whoever needs the code meets the failure; a prefetch does not report it.
      () => undefined,
    );
    return promise;
  }
  return () => (loading ??= start());
}

/** Calls an `onDemand` loader once the page has nothing better to do. */
export function usePrefetch(load: () => Promise<unknown>): void {
  useEffect(() => {
    // Safari has no idle callbacks.
    if (typeof requestIdleCallback !== 'function') {
      const timer = setTimeout(load, WAIT_WITHOUT_IDLE_MS);
      return () => clearTimeout(timer);
    }
    const request = requestIdleCallback(load, { timeout: 2_000 });
    return () => cancelIdleCallback(request);
  }, [load]);
}
