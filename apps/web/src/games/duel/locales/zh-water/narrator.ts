export default {
  comeback: {
    0: '{{name}}追平了。毛巾上名字都绣好了，这算谁的？',
  },
  ambush: {
    2: '{{other}}身上全是水，{{name}}话里水分更大。',
  },
  lastHit: {
    0: '{{other}}到此为止。毛巾，还是浴巾？',
  },
  guardBroken: {
    2: '{{other}}，本店的雨伞比这结实。我就随口一说。',
  },
  brokenPromise: {
    2: '{{name}}，锦旗上“一诺千金”我先去了，省点线钱。',
    4: '{{name}}的诺言，打了水漂。',
  },
  thirdCharge: {
    0: '连蓄三回。{{name}}这是要修水库。',
  },
  thirdGuard: {
    0: '连防三回。{{name}}是真不想洗澡。',
  },
  late: {
    0: '{{name}}走神了，大概在想家里衣服收没收。',
  },
  bothGuard: {
    0: '两边都防。撒哈拉都比这儿潮。',
  },
  spooked: {
    0: '{{name}}见鬼了？那是条湿床单。',
    1: '{{name}}多包涵，晾的衣裳爱乱飘。',
    2: '{{name}}洒了一地。我去拿拖把。',
  },
};
