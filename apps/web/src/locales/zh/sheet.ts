export default {
  readOnly: '只有持有控制权的人才能更改。',
  presets: {
    title: '规则',
    party: { name: '派对', about: '按人数调整每个游戏，让人人都有得玩。' },
    book: { name: '原版', about: '每个游戏都照原本的规则，不加任何东西。' },
  },
  heats: {
    label: '分组比赛',
    about: '游戏坐不下所有人时，先分组比赛，再打决赛。关闭后，一部分人先玩，其余的人轮候。',
  },
  gameRules: '{{game}}的规则',
  partyRules: { title: '派对规则', about: '这些是我们加的，原版没有。' },
  tempo: '节奏与旁白',
  family: {
    title: '合家欢',
    mode: '家庭模式',
    about: '水枪、更温和的台词，加上脏话过滤（只识别英语）。',
    water: '规则不变，顶多被淋湿。',
  },
  sofa: {
    title: '坐在沙发上玩',
    share: '与第一部手机共享控制',
    shareAbout: '隐藏桌号或逐个批准新玩家时，此项不生效。',
    voting: '用手机投票选下一个游戏',
    votingAbout: '得票最多的游戏接着玩。在这里选游戏会清空投票。',
  },
  settings: {
    filter: {
      label: '脏话过滤',
      values: { off: '关', auto: '自动', on: '开' },
      explained: {
        off: '名字和输入的文字保持原样。',
        auto: '隐藏桌号、需要批准或使用公开地址时开启。只识别英语。',
        on: '过滤名字和输入文字里的脏话。只识别英语。',
      },
    },
  },
};
