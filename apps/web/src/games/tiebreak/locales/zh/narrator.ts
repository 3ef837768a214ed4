export default {
  tiebreakTruth: ['{{name}}说的句句是真，偏偏没人信。', '{{name}}居然说了实话，防不胜防。'],
  tiebreakOwnHat: ['{{name}}早觉得头顶有点暖和。', '{{name}}众里寻鸭千百度，鸭在自己头顶处。'],
  tiebreakKept: [
    '煮熟的鸭子没飞，还在{{name}}手里。',
    '可惜了这些好帽子，{{name}}毫无歉意。',
    '{{name}}一动不动，就赢了。',
  ],
  tiebreakFound: [
    '{{other}}的心事全写在脸上，{{name}}照着念就行。',
    '这一下，{{name}}能吹上好几年。',
    '鸭子安然无恙，跟{{name}}回家了。',
  ],
  tiebreakAgain: ['一只鸭子不够分，塞回帽子里吧。', '鸭子本以为可以下班了。'],
  tiebreakBegins: [
    '忙了半天，最后鸭子说了算。',
    '实力分不出高下，只好赶鸭子上架。',
    '鸭子已经就位，帽子还蒙在鼓里。',
  ],
};
