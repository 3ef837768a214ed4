import '@fontsource/anton/index.css';
import type { GameFace } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './mood.css';

export const heist: GameFace = { Poster, load: () => import('./screens.ts') };
