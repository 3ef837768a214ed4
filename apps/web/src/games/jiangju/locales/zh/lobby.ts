export default {
  name: '僵局',
  pitch: '人人拔枪，其中必有内奸。先一起商量好节奏，以及这一桌的其他需要。',
  length: '3–25分钟',
  settings: {
    mode: {
      label: '模式',
      values: { auto: '自动', fast: '快速', full: '完整', story: '剧情' },
      explained: {
        auto: '3–4人用快速，5–8人用完整。',
        fast: '3–4人玩一轮：揪出内鬼。',
        full: '5–8人，两个阵营打三轮。',
        story: '完整模式，外加要讲出来的场景和回忆。',
      },
    },
    tension: {
      label: '紧张度',
      values: { auto: '自动', shared: '共用', individual: '各自' },
      explained: {
        auto: '快速模式共用，其余各自计算。',
        shared: '全桌一共行动三次。',
        individual: '每人可以行动三次。',
      },
    },
    powers: {
      label: '能力',
      values: { false: '关', true: '开' },
      explained: {
        false: '只靠枪和胆量，最适合快速模式。',
        true: '每人一项能力，快速模式不推荐。',
      },
    },
    thunderclap: {
      label: '惊雷',
      values: { false: '关', true: '开' },
      explained: { false: '枪口指着哪儿就打哪儿。', true: '灯灭后，最后一次暗中瞄准。' },
    },
    quickScoring: {
      label: '快速计分',
      values: { false: '关', true: '开' },
      explained: { false: '逐个宣布每人的得分。', true: '所有得分一次显示。' },
    },
  },
};
