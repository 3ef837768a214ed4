import type { Heist } from '@standoff/rules/heist';
import type { LobbyMessages } from '../../../messages.ts';

export default {
  name: 'The Heist',
  pitch: 'Split the loot at gunpoint. Low cards shoot first, and anyone can lie about theirs.',
  length: '10 min',
  settings: {
    rounds: { label: 'Rounds', explained: 'One robbery a round. The richest after the last wins.' },
    haul: {
      label: 'Haul',
      values: { fixed: 'Fixed', random: 'Random', mastermind: 'Mastermind' },
      explained: {
        fixed: 'Every robbery brings in $12,000.',
        random: 'Anything from $1,000 to $12,000.',
        mastermind: 'One robber picks the job, and so its size.',
      },
    },
    mastermind: {
      label: 'Mastermind',
      values: { clockwise: 'Clockwise', random: 'Random' },
      explained: {
        clockwise: 'The planning passes round the table.',
        random: 'The planner is drawn by lot each round.',
      },
    },
    cards: {
      label: 'Cards',
      values: { dealt: 'Dealt', 'hand-early': 'Early hand', 'hand-late': 'Late hand' },
      explained: {
        dealt: 'One card each, dealt every round.',
        'hand-early': 'Hold four cards, and play one before the talk.',
        'hand-late': 'Hold four cards, and play one after the bang.',
      },
    },
    extraCards: {
      label: 'Extra cards',
      explained: 'Undealt cards make it harder to guess who holds what.',
    },
    showdown: {
      label: 'Showdown',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Survivors split the pot equally.',
        true: 'Survivors go again, until they agree on shares.',
      },
    },
    growingHaul: {
      label: 'Growing haul',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'A job pays the same at any table.',
        true: 'Jobs pay more with each robber and each round.',
      },
    },
    oddNotes: {
      label: 'Odd notes',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'They stay in the pot.',
        true: 'They go to the quickest robber left standing.',
      },
    },
    quickCalls: {
      label: 'Quick count',
      values: { false: 'Off', true: 'On' },
      explained: {
        false: 'Every number is called.',
        true: 'Numbers on which nothing happens are skipped.',
      },
    },
  },
} satisfies LobbyMessages<Heist>;
