import { useEffect, useEffectEvent } from 'react';
import type { Mark } from './marks.ts';
import type { Playback } from './usePlayback.ts';

/** Space plays and pauses, the arrows step, Page Up and Page Down go by marks, Home and End to the ends. */
export function useTransportKeys({ index, seek, toggle }: Playback, marks: readonly Mark[]): void {
  const END = Number.POSITIVE_INFINITY;
  const keys: Readonly<Record<string, () => void>> = {
    ' ': toggle,
    ArrowLeft: () => seek(index - 1),
    ArrowRight: () => seek(index + 1),
    PageUp: () => seek(marks.findLast(({ from }) => from < index)?.from ?? 0),
    PageDown: () => seek(marks.find(({ from }) => from > index)?.from ?? END),
    Home: () => seek(0),
    End: () => seek(END),
  };

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const press = keys[event.key];
    if (!press || !isForTheTimeline(event)) return;
    event.preventDefault();
    press();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}

function isForTheTimeline({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return false;
  // Space presses the button in focus, and a list in focus scrolls.
  const owners = key === ' ' ? 'button, [tabindex="0"]' : '[tabindex="0"]';
  return !(target instanceof Element && target.matches(owners));
}
