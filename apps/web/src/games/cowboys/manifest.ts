import '@fontsource/bangers/latin.css';
import { lazy } from 'react';
import type { GameManifest } from '../screens.ts';
import words from './locales/en/lobby.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const cowboys: GameManifest = {
  words,
  settings: [
    { name: 'lives', values: [1, 2, 3, 4], default: 1, usedWith: {}, isOurs: true },
    { name: 'brisk', values: [false, true], default: false, usedWith: {}, isOurs: true },
  ],
  seats: () => ({ min: 2, max: 8 }),
  Poster,
  Appendix: lazy(async () => ({ default: (await import('./parts/CardList.tsx')).CardList })),
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
