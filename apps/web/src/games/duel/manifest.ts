import type { GameManifest } from '../screens.ts';
import words from './locales/en/lobby.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const duel: GameManifest = {
  words,
  settings: [
    { name: 'target', values: [1, 3, 5], default: 3, usedWith: {} },
    { name: 'overcharge', values: ['automatic', 'optional'], default: 'automatic', usedWith: {} },
    { name: 'format', values: ['single', 'knockout', 'league'], default: 'single', usedWith: {} },
  ],
  seats: ({ format }) =>
    format === 'league'
      ? { min: 3, max: 64 }
      : format === 'knockout'
        ? { min: 3, max: 16 }
        : { min: 2, max: 2 },
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
