import { type RefObject, useEffect, useRef } from 'react';

/**
 * A ref for a screen whose controls come and go. When the one in focus goes, a browser starts again
 * from the top of the page; this hands the focus to the line that says what is happening.
 */
export function useFocusKeeper(): RefObject<HTMLElement | null> {
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    const main = screen.current;
    if (!main) return undefined;
    const observer = new MutationObserver(() => rescueFocus(main));
    observer.observe(main, { childList: true, subtree: true });
    rescueFocus(main);
    return () => observer.disconnect();
  }, []);
  return screen;
}

function rescueFocus(main: HTMLElement): void {
  if (document.activeElement !== document.body && document.activeElement !== main) return;
  // Whatever is hidden, or behind a dialog, refuses the focus.
  const havens = main.querySelectorAll<HTMLElement>('[role="status"], dialog[open]');
  for (const haven of [...havens, main]) {
    haven.tabIndex = -1;
    haven.focus({ preventScroll: true });
    if (document.activeElement === haven) return;
  }
}
