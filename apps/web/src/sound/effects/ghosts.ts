import type { Sound } from '../sound.ts';

export const wail: Sound = [
  {
    wave: 'sine',
    hz: [330, 620, 300],
    tremolo: { hz: 7, depth: 0.5 },
    gain: 0.2,
    attack: 0.25,
    hold: 0.2,
    decay: 0.5,
  },
];
