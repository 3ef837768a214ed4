export default {
  title: 'Keys',
  on: 'Use single-key shortcuts',
  seats: 'Choose a player, counting clockwise from you',
  secrets: 'Look at each secret in turn. Esc hides it',
  threat: 'Tell a screen reader who is aiming at you',
  prompt: 'Tell a screen reader what to do now, and how long is left',
  list: 'Show this list',
  tab: 'Tab and Enter reach everything. A move that cannot be undone takes a second press.',
};
