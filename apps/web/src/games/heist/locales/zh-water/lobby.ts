export default {
  pitch: '举着水枪分赃。牌小的先滋，而谁都可以谎报自己的牌。',
  settings: {
    cards: { explained: { 'hand-late': '四张手牌，水声响后出一张。' } },
    showdown: {
      explained: { false: '没湿的人平分赃款。', true: '没湿的人继续对峙，直到谈妥分法。' },
    },
  },
};
