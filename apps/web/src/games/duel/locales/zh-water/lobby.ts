export default {
  pitch: '蓄力、防御还是滋水？看不穿对手，就备好毛巾。',
  levels: { rhythm: { text: '蓄力、滋水、蓄力、滋水，像个洒水器。' } },
  settings: {
    target: { explained: { 1: '一滋定胜负。' } },
    overcharge: {
      explained: {
        automatic: '能量满3点时，滋水耗3点并冲破防御。',
        optional: '滋水保持不变，重击是第四招。',
      },
    },
  },
};
