export default {
  name: '太空牛仔',
  pitch: '暗中瞄准，使个阴招，然后全银河的枪一齐开火。',
  length: '5分钟',
  settings: {
    lives: {
      label: '爱心',
      explained: '中几次招才出局。',
    },
    brisk: {
      label: '快节奏',
      values: {
        false: '关',
        true: '开',
      },
      explained: '简单的牌一带而过，两人对局不用瞄准。',
    },
  },
};
