import '@fontsource/anton/index.css';
import type { GameManifest } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const heist: GameManifest = {
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
