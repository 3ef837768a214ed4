import '@fontsource/abril-fatface/latin.css';
import '@fontsource/abril-fatface/latin-ext.css';
import type { GameFace } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './mood.css';

export const diplomats: GameFace = { Poster, load: () => import('./screens.ts') };
