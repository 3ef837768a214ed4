import { useSyncExternalStore } from 'react';

const PREFIX = 'standoff.';

/** Stands in where the browser forbids storage, so that play still works until a reload. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? unsaved.get(key);
  } catch {
    return unsaved.get(key);
  }
}

export function remember(key: string, value: string | undefined): void {
  unsaved.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    if (value !== undefined) unsaved.set(key, value);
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
