export default {
  scenes: {
    11: {
      text: 'Candles, scaffolding, doves in the rafters. You all swore to come alone, with empty tanks. At least you were all on time.',
    },
  },
};
