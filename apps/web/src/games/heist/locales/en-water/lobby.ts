export default {
  pitch:
    'Split the loot with water pistols. Low cards squirt first, and anyone can lie about theirs.',
  settings: {
    cards: { explained: { 'hand-late': 'Hold four cards, and play one after the splash.' } },
    showdown: {
      explained: {
        false: 'The dry split the pot equally.',
        true: 'The dry go again, until they agree on shares.',
      },
    },
  },
};
