import type { Diplomats } from '@standoff/rules/diplomats';
import type { LobbyMessages } from '../../../messages.ts';

export default {
  name: 'Diplomatic Deathmatch',
  pitch: 'Four secret nations, two guns on the table, and no turns. Who reaches first?',
  length: '5 min',
  settings: {
    rounds: { label: 'Rounds', explained: 'New nations each round. The most rounds won wins.' },
    deck: {
      label: 'Deck',
      values: { full: 'Full deck', 'one-each': 'One of each' },
      explained: {
        full: 'Nations can repeat, or be missing.',
        'one-each': 'All four nations are at the table.',
      },
    },
    overtime: {
      label: 'Extra rounds',
      values: {
        false: 'Off',
        true: 'On',
      },
      explained: 'While nobody leads alone, up to four more rounds are played.',
    },
  },
} satisfies LobbyMessages<Diplomats>;
