export default {
  pitch:
    'Every water pistol is drawn, and someone is a traitor. First settle the pace together, and anything else your table needs.',
  settings: {
    powers: { explained: { false: 'Just water and nerve. Best for Fast.' } },
    thunderclap: { explained: { false: 'The water goes where you saw them point.' } },
  },
};
