import { catalogue } from '../../locales/catalogue.ts';
import { jiangju as words } from '../../locales/en/jiangju.ts';
import type { GameFace } from '../screens.ts';
import { Poster } from './Poster.tsx';
import './mood.css';

catalogue('jiangju', words);

export const jiangju: GameFace = { Poster, load: () => import('./screens.ts') };
