import type { GameFace } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './mood.css';

export const duel: GameFace = { Poster, load: () => import('./screens.ts') };
