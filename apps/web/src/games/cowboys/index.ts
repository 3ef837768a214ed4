import '@fontsource/bangers/latin.css';
import { lazy } from 'react';
import type { GameFace } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './mood.css';

export const cowboys: GameFace = {
  Poster,
  Appendix: lazy(async () => ({ default: (await import('./CardList.tsx')).CardList })),
  load: () => import('./screens.ts'),
};
