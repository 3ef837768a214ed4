const leagueLesson = {
  0: '暗中选一招。防御能挡下滋水，除非对方有三点能量。',
  1: '蓄力攒能量。滋水消耗能量，能滋中正在蓄力的对手。预赛滋中一次即胜。',
};

export default {
  noises: { bang: '哗！' },
  goal: '趁对手蓄力时滋过去，先滋够次数就赢。',
  rules: {
    1: { text: '获得一点能量，最多五点。蓄力时毫无防备，不过就算被滋一脸，能量也照拿。' },
    2: { text: '不耗能量，能挡下普通的滋水。' },
    3: {
      title: '滋水',
      text: '消耗一点能量，滋中正在蓄力的对手。双方同时滋水，水柱半路相撞，能量照扣。',
    },
    4: { text: '能量达到三点时，滋水会消耗三点并冲破防御。房主可以把它设为单独的一招。' },
    5: {
      text: '对手没能量就只能滴滴答答，放心蓄力。三点能量不用也是威慑。连续二十轮都只防御，算平局。',
    },
  },
  lesson: {
    1: '滋水消耗一点能量，能滋中正在蓄力的对手。滋够次数就赢。',
    2: '防御能把水挡住，而且不耗能量。',
    3: '有三点能量时，滋水变成重击，能冲破防御。',
  },
  leagueLesson,
  ghostLesson: leagueLesson,
  hints: { lock: '对手没能量就滋不到你。有了，蓄力就是赌博。' },
  credit: '改编自蓄力与防御的游戏 Standoff。计时、平局、可选重击和满地的水，都是我们加的。',
  refusals: { needsEnergy: '只挤出一滴，先蓄力。', automatic: '这一桌的滋水会自动变成重击。' },
  moves: { blast: '滋水' },
  effects: { guard: '挡下普通滋水' },
  headline: {
    choose: '蓄力、防御还是滋水？',
    cancel: '两股水柱相撞，全浇了马路。',
    blocked: '{{actor}}一滋，只给{{rival}}洗了洗盾。',
    caught: '{{actor}}把正在蓄力的{{rival}}滋了一脸。',
  },
  cue: { choose: '握紧水枪，出招吧。', reveal: '水雾散去。' },
  verdict: { draw: '二十轮没人蓄力，也没见一滴水，平局。' },
  knockout: { noHits: '水雾散去，谁也用不着毛巾。' },
  lines: { willBlast: '我要滋了。', niceShot: '真凉快。' },
};
