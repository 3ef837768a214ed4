export default {
  name: '大劫案',
  pitch: '枪口之下分赃。牌小的先开枪，而谁都可以谎报自己的牌。',
  length: '10分钟',
  settings: {
    rounds: { label: '轮数', explained: '每轮干一票，最后最有钱的赢。' },
    haul: {
      label: '赃款',
      values: { fixed: '固定', random: '随机', mastermind: '主谋' },
      explained: {
        fixed: '每票都是$12,000。',
        random: '$1,000到$12,000不等。',
        mastermind: '由一名劫匪挑目标，决定金额。',
      },
    },
    mastermind: {
      label: '主谋',
      values: { clockwise: '顺时针', random: '随机' },
      explained: { clockwise: '大家轮流当主谋。', random: '每轮抽签决定主谋。' },
    },
    cards: {
      label: '发牌',
      values: { dealt: '单张', 'hand-early': '先出手牌', 'hand-late': '后出手牌' },
      explained: {
        dealt: '每轮每人发一张。',
        'hand-early': '四张手牌，谈判前出一张。',
        'hand-late': '四张手牌，枪响后出一张。',
      },
    },
    extraCards: { label: '多余的牌', explained: '有牌不发，就更难猜谁拿了什么。' },
    showdown: {
      label: '摊牌',
      values: { false: '关', true: '开' },
      explained: { false: '幸存者平分赃款。', true: '幸存者继续对峙，直到谈妥分法。' },
    },
    growingHaul: {
      label: '赃款递增',
      values: { false: '关', true: '开' },
      explained: { false: '不论几个人，赃款都一样。', true: '人越多、轮次越靠后，赃款越多。' },
    },
    oddNotes: {
      label: '零头',
      values: { false: '关', true: '开' },
      explained: { false: '零头留到下一轮。', true: '零头归站着的人里出手最快的。' },
    },
    quickCalls: {
      label: '快速叫号',
      values: { false: '关', true: '开' },
      explained: { false: '每个号都叫。', true: '没有动静的号直接跳过。' },
    },
  },
};
