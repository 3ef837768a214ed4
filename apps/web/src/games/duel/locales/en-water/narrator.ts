export default {
  comeback: {
    0: '{{name}} draws level. And I had already monogrammed the towel.',
  },
  ambush: {
    2: '{{other}} is dripping. {{name}}, mostly with sincerity.',
  },
  lastHit: {
    0: 'That concludes {{other}}. Hand towel or bath?',
  },
  guardBroken: {
    2: 'Our umbrellas are sturdier than that, {{other}}. Just saying.',
  },
  brokenPromise: {
    2: 'I’ll leave “honest” off the towel, {{name}}. It’s cheaper.',
    4: 'The word of {{name}} does not hold water.',
  },
  thirdCharge: {
    0: 'Three charges running. {{name}} is building a reservoir.',
  },
  thirdGuard: {
    0: 'Three guards. {{name}} really does not want a bath.',
  },
  late: {
    0: '{{name}} is miles away. Somewhere dry, I expect.',
  },
  bothGuard: {
    0: 'Both guard. I’ve seen wetter deserts.',
  },
  spooked: {
    0: '{{name}} has seen a ghost. It is only a wet sheet.',
    1: 'Do excuse the laundry, {{name}}. It gets restless.',
    2: '{{name}} has spilt some. I shall fetch the mop.',
  },
};
