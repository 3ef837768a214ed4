import type { GameManifest } from '../screens.ts';
import words from './locales/en/lobby.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const jiangju: GameManifest = {
  words,
  settings: [
    { name: 'mode', values: ['auto', 'fast', 'full', 'story'], default: 'auto', usedWith: {} },
    { name: 'tension', values: ['auto', 'shared', 'individual'], default: 'auto', usedWith: {} },
    { name: 'powers', values: [false, true], default: false, usedWith: {} },
    { name: 'thunderclap', values: [false, true], default: false, usedWith: {} },
    { name: 'quickScoring', values: [false, true], default: false, usedWith: {}, isOurs: true },
  ],
  seats: ({ mode }) => ({
    min: mode === 'auto' || mode === 'fast' ? 3 : 5,
    max: mode === 'fast' ? 4 : 8,
  }),
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
