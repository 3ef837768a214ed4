import { useSyncExternalStore } from 'react';
import { keepInTab, unsaved } from './tab-storage.ts';

const PREFIX = 'standoff.';

const listeners = new Set<() => void>();

export function recall(key: string): string | undefined {
  try {
    return unsaved()?.[key] ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    keepInTab(key, undefined);
  } catch {
    keepInTab(key, value);
  }
  for (const listener of listeners) listener();
}

/** Calls back whenever something is remembered, in this tab or another. */
export function onRemember(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export function useRemembered(key: string): string | undefined {
  return useSyncExternalStore(onRemember, () => recall(key));
}
