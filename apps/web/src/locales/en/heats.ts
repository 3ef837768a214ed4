export default {
  name: {
    heat: 'Heat {{number}}',
    later: 'Round {{round}}, heat {{number}}',
    semi: 'Semi-final {{number}}',
    final: 'The final',
  },
  all: 'The heats',
  playing: '{{heat}}: the winner goes on',
  youGoOn: 'You are through! Now size up your rivals.',
  mayGoOn: 'You shared the win, and go on if there is a seat.',
  goesOn: '{{name}} is through from your heat.',
  watch: 'Watch another heat',
  watching: 'Watching: {{heat}}',
  through: {
    later: 'Through to round {{round}}',
    semi: 'Through to the semi-finals',
    final: 'Through to the final',
  },
  youAreIn: 'You are through!',
  youAreOut: 'You are out. Pick a winner, and be loud.',
  moveAllOn: 'Move every heat on',
  begin: 'Begin',
};
