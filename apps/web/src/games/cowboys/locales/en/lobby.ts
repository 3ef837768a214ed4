import type { Cowboys } from '@standoff/rules/cowboys';
import type { LobbyMessages } from '../../../messages.ts';

export default {
  name: 'Space Cowboys',
  pitch: 'Aim in secret, play one dirty trick, and then every gun in the galaxy goes off.',
  length: '5 min',
  settings: {
    lives: {
      label: 'Lives',
      explained: 'How many hits it takes to put you out.',
    },
    brisk: {
      label: 'Brisk rounds',
      values: {
        false: 'Off',
        true: 'On',
      },
      explained: 'Plain cards pass quickly, and a table of two need not aim.',
    },
  },
} satisfies LobbyMessages<Cowboys>;
