import type { Theme } from '@standoff/protocol';
import { useEffect } from 'react';
import { setVariant, shownVariant, useWording } from '../locales/catalogue.ts';

/** For art that differs by theme. It changes in the same instant as the words. */
export function useTheme(): Theme {
  useWording();
  return shownTheme();
}

function shownTheme(): Theme {
  return shownVariant() === 'water' ? 'water' : 'classic';
}

async function wear(theme: Theme): Promise<void> {
  await setVariant(theme === 'classic' ? null : theme);
  document.documentElement.dataset.theme = shownTheme();
}

/** Dresses the whole page in a table's theme. */
export function useTableTheme(theme: Theme | undefined): void {
  useEffect(() => {
    if (theme !== 'water') return undefined;
    void import('./water/water.css');
    void wear('water');
    return () => void wear('classic');
  }, [theme]);
}
