export default {
  marks: {
    title: '落汤鸡与唬人',
    none: '没有人湿透，也没有发现谁在唬人。',
    fell: '被滋湿',
    bluffed: '举着水枪，却一滴没滋',
  },
  about: {
    keys: '空格键播放或暂停，← 和 → 逐步查看，Page Up 和 Page Down 跳到有人湿透或唬人的时刻。',
  },
};
