export default {
  readOnly: 'Only whoever has the controls can change these.',
  presets: {
    title: 'Rules',
    party: {
      name: 'Party',
      about: 'Fits each game to the head count, and keeps everyone playing.',
    },
    book: { name: 'By the book', about: 'Each game as it was written, with nothing added.' },
  },
  heats: {
    label: 'Play in heats',
    about:
      'If a game cannot seat everyone, all play in heats and a final. Off, some play while the rest take turns.',
  },
  gameRules: 'Rules of {{game}}',
  partyRules: { title: 'Party rules', about: 'Our own additions. The book has none of them.' },
  tempo: 'Pace and narrator',
  family: {
    title: 'Family',
    mode: 'Family mode',
    about: 'Water pistols, gentler lines and the word filter, which knows English only.',
    water: 'The same rules, and everyone only gets wet.',
  },
  sofa: {
    title: 'From the sofa',
    share: 'Share the controls with the first phone',
    shareAbout: 'Hiding the code, or letting each newcomer in yourself, turns this off.',
    voting: 'Phones vote for the next game',
    votingAbout: 'The game with the most votes is next. Choosing one here clears the votes.',
  },
  settings: {
    filter: {
      label: 'Word filter',
      values: { off: 'Off', auto: 'Automatic', on: 'On' },
      explained: {
        off: 'Names and typed words are left alone.',
        auto: 'On with a hidden code, approval of newcomers or a public address. English only.',
        on: 'Keeps rude words out of names and all that is typed. English only.',
      },
    },
  },
};
