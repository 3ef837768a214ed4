import '@fontsource/abril-fatface/latin.css';
import '@fontsource/abril-fatface/latin-ext.css';
import type { GameManifest } from '../screens.ts';
import words from './locales/en/lobby.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const diplomats: GameManifest = {
  words,
  settings: [
    { name: 'rounds', values: [1, 3, 5], default: 3, usedWith: {} },
    { name: 'deck', values: ['full', 'one-each'], default: 'full', usedWith: {} },
    { name: 'overtime', values: [false, true], default: false, usedWith: {}, isOurs: true },
  ],
  seats: () => ({ min: 4, max: 4 }),
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
