import type { Cowboys } from '@standoff/rules/cowboys';
import type { LobbyMessages } from '../../../messages.ts';

export default {
  name: 'Space Cowboys',
  pitch: 'Aim in secret, play one dirty trick, and then every gun in the galaxy goes off.',
  length: '5 min',
  settings: {},
} satisfies LobbyMessages<Cowboys>;
