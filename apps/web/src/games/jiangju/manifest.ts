import type { GameManifest } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const jiangju: GameManifest = {
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
