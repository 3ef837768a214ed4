export default {
  shot: {
    5: 'I know a laundrette, {{other}}. No questions asked.',
  },
};
