export default {
  name: '决斗',
  pitch: '蓄力、防御还是开火？抢先看穿对手。',
  length: '3分钟',
  levels: {
    perfect: { name: '完美', text: '按最优解出招，长期来看没人赢得了它。' },
    rhythm: { name: '节拍', text: '蓄力、开火、蓄力、开火，适合陪练。' },
  },
  settings: {
    target: {
      label: '获胜命中数',
      explained: {
        1: '一枪定胜负。',
        3: '先命中三次者胜。',
        5: '先命中五次者胜，有时间摸清对手。',
      },
    },
    overcharge: {
      label: '重击',
      values: { automatic: '自动', optional: '可选' },
      explained: {
        automatic: '能量满3点时，开火耗3点并击穿防御。',
        optional: '开火保持不变，重击是第四招。',
      },
    },
    format: {
      label: '赛制',
      values: { single: '单场', knockout: '淘汰赛', league: '积分赛' },
      explained: {
        single: '两人一对一。',
        knockout: '3至16人同时对决，胜者晋级。',
        league: '3至64人每场都上，战绩最好的晋级。',
      },
    },
  },
};
