export default {
  pitch: 'Reparte el botín con pistolas de agua. La carta baja moja antes, y todos pueden mentir.',
  settings: {
    cards: { explained: { 'hand-late': 'Tienes cuatro, y juegas una tras el chof.' } },
    showdown: { explained: { false: 'Los secos reparten por igual.' } },
  },
};
