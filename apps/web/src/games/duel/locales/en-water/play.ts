const leagueLesson = {
  0: 'Pick a move in secret. Guard stops a squirt, unless it comes with three energy.',
  1: 'Charge loads energy. Squirt spends it, and soaks a rival who is charging. One hit wins a heat.',
};

export default {
  noises: { bang: 'Splash!' },
  goal: 'Score your hits first, by squirting your rival while they charge.',
  rules: {
    2: { text: 'Costs nothing, and keeps off a plain squirt.' },
    3: {
      title: 'Squirt',
      text: 'Spend one energy to soak a rival who is charging. When you both squirt, the jets meet in the middle and you both pay.',
    },
    4: {
      text: 'With three or more energy, a squirt spends three and gushes through a guard. The host can make it a separate move.',
    },
    5: {
      text: 'A rival with no energy can only drip at you, so charge. Three energy is a threat even unspent. Twenty rounds of nothing but guards is a draw.',
    },
  },
  lesson: {
    1: 'Squirt spends one, and soaks a rival who is charging. Hits win the duel.',
    2: 'Guard keeps you dry, and costs nothing.',
    3: 'With three energy, a squirt overcharges and gushes through a guard.',
  },
  leagueLesson,
  ghostLesson: leagueLesson,
  hints: {
    lock: 'A rival with no energy can only drip. Once they have some, every charge is a gamble.',
  },
  credit:
    'After Standoff, the game of charging and guarding. The clock, the draw, optional overcharge and the puddles are ours.',
  refusals: {
    needsEnergy: 'Just a dribble. Charge first.',
    automatic: 'At this table a squirt overcharges by itself.',
  },
  moves: { blast: 'Squirt' },
  effects: { guard: 'Stops a plain squirt' },
  headline: {
    choose: 'Charge, guard or squirt?',
    cancel: 'The jets collide, and water the street.',
    blocked: '{{actor}} squirts, but only washes {{rival}}’s guard.',
    caught: '{{actor}} soaks {{rival}}, who was charging.',
  },
  cue: {
    choose: 'Hands on your water pistols. Make your choice.',
    reveal: 'And the spray settles.',
  },
  verdict: { draw: 'Twenty rounds without a charge or a drop make a draw.' },
  knockout: { noHits: 'The spray settles, and nobody needs a towel.' },
  lines: { willBlast: 'I’m going to squirt.', niceShot: 'How refreshing.' },
};
