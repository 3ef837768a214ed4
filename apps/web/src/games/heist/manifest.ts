import '@fontsource/anton/index.css';
import type { GameManifest } from '../screens.ts';
import words from './locales/en/lobby.ts';
import { Poster } from './Poster.tsx';
import './theme.css';

export const heist: GameManifest = {
  words,
  settings: [
    { name: 'rounds', values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], default: 6, usedWith: {} },
    { name: 'haul', values: ['fixed', 'random', 'mastermind'], default: 'fixed', usedWith: {} },
    {
      name: 'mastermind',
      values: ['clockwise', 'random'],
      default: 'clockwise',
      usedWith: { haul: 'mastermind' },
    },
    { name: 'cards', values: ['dealt', 'hand-early', 'hand-late'], default: 'dealt', usedWith: {} },
    { name: 'extraCards', values: [0, 1, 2, 3, 4, 5, 6], default: 0, usedWith: { cards: 'dealt' } },
    { name: 'showdown', values: [false, true], default: false, usedWith: {} },
    { name: 'growingHaul', values: [false, true], default: false, usedWith: {}, isOurs: true },
    { name: 'oddNotes', values: [false, true], default: false, usedWith: {}, isOurs: true },
    { name: 'quickCalls', values: [false, true], default: false, usedWith: {}, isOurs: true },
  ],
  seats: () => ({ min: 3, max: 13 }),
  Poster,
  load: () => import('./index.ts'),
  loadReplayNotes: () => import('./replay.ts'),
};
