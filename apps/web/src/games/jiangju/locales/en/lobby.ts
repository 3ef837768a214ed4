import type { Jiangju } from '@standoff/rules/jiangju';
import type { LobbyMessages } from '../../../messages.ts';

export default {
  name: 'Jiāngjú',
  pitch:
    'Every gun is drawn, and someone is a traitor. First settle the pace together, and anything else your table needs.',
  length: '3–25 min',
  settings: {
    mode: {
      label: 'Mode',
      values: { auto: 'Auto', fast: 'Fast', full: 'Full', story: 'Story' },
      explained: {
        auto: 'Fast for 3–4 players, Full for 5–8.',
        fast: 'One round for 3–4: find the Mole.',
        full: 'Two teams and three rounds, for 5–8.',
        story: 'Full, with scenes and flashbacks to tell aloud.',
      },
    },
    tension: {
      label: 'Tension',
      values: { auto: 'Auto', shared: 'Shared', individual: 'Individual' },
      explained: {
        auto: 'Shared in Fast, individual otherwise.',
        shared: 'Three moves for the whole table.',
        individual: 'Three moves for each player.',
      },
    },
    powers: {
      label: 'Powers',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Just guns and nerve. Best for Fast.',
        true: 'A special ability each. Not advised in Fast.',
      },
    },
    thunderclap: {
      label: 'Thunderclap',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Guns fire where you saw them point.',
        true: 'Lights out, and one last secret aim.',
      },
    },
    quickScoring: {
      label: 'Quick scoring',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Each player’s points are told in turn.',
        true: 'All the points are shown at once.',
      },
    },
  },
} satisfies LobbyMessages<Jiangju>;
