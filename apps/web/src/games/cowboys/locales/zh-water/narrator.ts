export default {
  fall: {
    1: '{{other}}的戏份泡汤了！来信请寄给{{name}}！',
  },
};
