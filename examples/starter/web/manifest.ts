import type { GameManifest } from '../screens.ts';

export const starter: GameManifest = {
  words: {
    name: 'Starter',
    pitch: 'Pick a number in secret. If nobody else did, you score it.',
    length: '1 min',
  },
  seats: () => ({ min: 2, max: 8 }),
  load: () => import('./index.tsx'),
};
