import { useEffect } from 'react';

const steps: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A TV's remote has no Tab, so its arrows move the focus. Its OK is Enter. */
export function useRemoteControl(): void {
  useEffect(() => {
    document.addEventListener('keydown', moveFocus);
    return () => document.removeEventListener('keydown', moveFocus);
  }, []);
}

function moveFocus(event: KeyboardEvent): void {
  const step = steps[event.key];
  const from = event.target as HTMLElement;
  const isChord = event.altKey || event.metaKey || event.ctrlKey || event.shiftKey;
  const movesCaret = /Left|Right/.test(event.key) && from.matches('input');
  // A dialog's radio buttons and its scrolling need the arrows. The remote's Back closes it.
  if (!step || isChord || movesCaret || document.querySelector('dialog[open]')) return;
  const controls = [
    ...document.querySelectorAll<HTMLElement>('a[href], button:enabled, input:enabled'),
  ].filter((control) => control.offsetParent !== null);
  const next = controls[controls.includes(from) ? controls.indexOf(from) + step : 0];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
