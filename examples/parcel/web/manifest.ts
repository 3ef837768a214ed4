import type { GameManifest } from '../screens.ts';

const pitch = 'Gold or a bomb? Only the sender knows. Open the parcel, or send it back.';

export const parcel: GameManifest = {
  words: { name: 'Special Delivery', pitch, length: '3 min' },
  seats: () => ({ min: 2, max: 8 }),
  load: () => import('./index.tsx'),
};
