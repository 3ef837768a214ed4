import { useEffect, useEffectEvent } from 'react';

/** Hears single keys that are meant for the game. `press` says whether it had a use for one. */
export function useKeyPresses(press: (key: string) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (isForTheGame(event) && press(keyOf(event))) event.preventDefault();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}

function isForTheGame({ target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches(':read-write, select');
  const isChord = ctrlKey || metaKey || altKey;
  return !(isTyping || isChord || repeat || document.querySelector('dialog[open]'));
}

/** A letter goes by what is printed on it. Digits, and keys of other alphabets, go by their place. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z\d?]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? '';
}
