import '@fontsource/abril-fatface/latin.css';
import '@fontsource/abril-fatface/latin-ext.css';
import type { GameManifest } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const diplomats: GameManifest = {
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
