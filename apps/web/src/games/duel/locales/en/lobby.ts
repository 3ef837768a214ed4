import type { DuelGame } from '@standoff/rules/duel';
import type { LobbyMessages } from '../../../messages.ts';

export default {
  name: 'Duel',
  pitch: 'Charge, guard or blast. Read your rival before they read you.',
  length: '3 min',
  levels: {
    perfect: { name: 'Perfect', text: 'Plays the solved game. Nobody beats it in the long run.' },
    rhythm: { name: 'Rhythm', text: 'Charges, blasts, charges, blasts. For sparring.' },
  },
  settings: {
    target: {
      label: 'Hits to win',
      explained: {
        1: 'Sudden death: the first hit takes it.',
        3: 'First to three hits.',
        5: 'First to five, with time to learn each other.',
      },
    },
    overcharge: {
      label: 'Overcharge',
      values: { automatic: 'Automatic', optional: 'Optional' },
      explained: {
        automatic: 'Any blast from 3 energy spends 3 and pierces a guard.',
        optional: 'A blast stays plain. Overcharging is a fourth move.',
      },
    },
    format: {
      label: 'Format',
      values: { single: 'One duel', knockout: 'Knockout', league: 'League' },
      explained: {
        single: 'Two players, face to face.',
        knockout: '3 to 16 players duel at once. Winners go through.',
        league: '3 to 64 players all duel in every heat. The best go on.',
      },
    },
  },
} satisfies LobbyMessages<DuelGame>;
