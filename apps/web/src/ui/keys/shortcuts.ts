import { remember, useRemembered } from '../../storage/storage.ts';

/** Single keys can be switched off, since speech input and unsteady hands press them by accident. */
export function useShortcutsOn(): [boolean, (on: boolean) => void] {
  return [useRemembered('keys') !== 'off', (on) => remember('keys', on ? 'on' : 'off')];
}

/** Gives a button a key. The attribute tells screen readers of it, and is how `Keys` finds it. */
export function useShortcut(key: string | undefined): { 'aria-keyshortcuts'?: string } {
  const [isOn] = useShortcutsOn();
  return isOn && key ? { 'aria-keyshortcuts': key } : {};
}
