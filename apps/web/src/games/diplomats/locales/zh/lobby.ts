export default {
  name: '外交生死局',
  pitch: '四个秘密国家，桌上两把枪，不分回合。谁先伸手？',
  length: '5分钟',
  settings: {
    rounds: { label: '轮数', explained: '每轮重抽国家，赢的轮数最多者胜。' },
    deck: {
      label: '牌组',
      values: { full: '整副牌', 'one-each': '每国一张' },
      explained: { full: '国家可能重复，也可能缺席。', 'one-each': '四个国家全部到场。' },
    },
    overtime: {
      label: '加赛',
      values: {
        false: '关',
        true: '开',
      },
      explained: '没有人单独领先就加赛，最多四轮。',
    },
  },
};
