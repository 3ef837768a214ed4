import type { Theme } from '@standoff/protocol';
import { useEffect } from 'react';
import { type Rewording, setRewording, useWording } from '../locales/catalogue.ts';

let worn: Theme = 'classic';

/** For art that differs by theme. It changes in the same instant as the words. */
export function useTheme(): Theme {
  useWording();
  return worn;
}

function wear(theme: Theme, rewording: Rewording | null): void {
  worn = theme;
  document.documentElement.dataset.theme = theme;
  setRewording(rewording);
}

/** Dresses the whole page in a table's theme. */
export function useTableTheme(theme: Theme | undefined): void {
  useEffect(() => {
    if (theme !== 'water') return undefined;
    let isWanted = true;
    void import('./water/soak.ts').then(({ soak }) => isWanted && wear('water', soak));
    return () => {
      isWanted = false;
      wear('classic', null);
    };
  }, [theme]);
}
