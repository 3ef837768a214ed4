export default {
  vote: {
    onYourPhone: 'Vote on your phone',
    title: 'Vote for the next game',
    games: 'The games',
    next: 'Next game',
    leads: 'Up next',
    minutes: '{{minutes}} min',
    voters: 'Votes: {{names}}',
  },
  heats: { count: 'In {{number}} heats', status: 'Everyone plays, in {{number}} heats.' },
  controls: {
    heldBy: 'The controls are on {{name}}’s phone.',
    heldByMany: '{{names}} have the controls.',
    firstPhone: 'The first phone to join gets the controls.',
    startedBy: '{{name}} starts the game when everyone is in.',
  },
  fill_one: 'Add {{count}} bot',
  fill_other: 'Add {{count}} bots',
  party: {
    title: 'Party',
    pitch:
      'One game after another, chosen by vote. Points add up, the finale counts double, and the awards close the night.',
    length: 'How long have you got?',
    minutes: 'minutes',
    withBots_one: '{{count}} bot will join, so that there are enough to play.',
    withBots_other: '{{count}} bots will join, so that there are enough to play.',
  },
  corks: {
    title: 'Corks',
    aim: 'Tap a face to aim',
    again: 'Tap again to pop a cork',
    popAt: 'Pop a cork at {{name}}',
    popped: '{{name}} pops a cork at {{target}}.',
    gotYou: '{{name}} got you with a cork!',
    pop: 'Pop!',
  },
};
