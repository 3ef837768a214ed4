export default {
  fall: {
    1: '¡A {{other}} se le aguó la serie! ¡Las quejas, a {{name}}!',
  },
};
