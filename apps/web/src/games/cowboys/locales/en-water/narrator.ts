export default {
  fall: {
    1: '{{other}} has been washed out! Blame {{name}}!',
  },
};
