export default {
  vote: {
    onYourPhone: '用手机投票',
    title: '投票选下一个游戏',
    games: '游戏列表',
    next: '下一个游戏',
    leads: '即将开始',
    minutes: '{{minutes}}分钟',
    voters: '投票者：{{names}}',
  },
  controls: {
    heldBy: '控制权在{{name}}的手机上。',
    heldByMany: '{{names}}有控制权。',
    firstPhone: '第一部加入的手机获得控制权。',
    startedBy: '人到齐后由{{name}}开局。',
  },
  fill_other: '添加{{count}}个机器人',
  party: {
    title: '派对',
    pitch: '投票选游戏，一局接一局。积分累计，决赛双倍，最后颁奖。',
    length: '想玩多久？',
    minutes: '分钟',
    withBots_other: '将加入{{count}}个机器人来凑齐人数。',
  },
  corks: {
    title: '软木塞',
    aim: '点头像瞄准',
    again: '再点一下，打出软木塞',
    popAt: '用软木塞打{{name}}',
    popped: '{{name}}用软木塞打了{{target}}。',
    gotYou: '{{name}}的软木塞打中了你！',
    pop: '啵！',
  },
};
