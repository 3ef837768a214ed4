export default {
  scenes: {
    11: {
      text: 'Velas, andamios, palomas en las vigas. Todos juraron venir solos y sin agua. Al menos fueron puntuales.',
    },
  },
};
