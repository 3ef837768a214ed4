export default {
  goal: 'Work out who is really on your side before the tension fills and everyone gets a shower.',
  rules: {
    1: {
      text: 'Aim in secret at anyone, even yourself. Then all aims are shown. A water pistol that was not pointed aims at the next seat clockwise.',
    },
    2: {
      text: 'Talk freely. Changing your aim, lowering your water pistol for good, pumping it or using a Power each adds 1 tension, and 3 is full. With a shared track, whoever moved last waits 4 seconds or until another moves. With a track each, you stop when yours is full.',
    },
    3: {
      title: 'Pumping',
      text: 'You can pump a water pistol once. Everyone else with one raised may then change their aim for free, even with a full track.',
    },
    5: {
      title: 'Splash!',
      text: 'When nobody still aiming has tension to spare, every raised water pistol squirts at once. On a shared track, a lone raised one may first be lowered for free. They say that not every film has to end in the laundry.',
    },
    6: {
      text: 'The Mole wins by staying dry, or if everyone is soaked. Otherwise all the others win, wet or dry.',
    },
    7: {
      text: 'Each dry player scores 1 plus their worth: 2 for the Mole and the Boss, 0 for the Rookie, 1 for the rest. Soaking a rival gains your team their worth; soaking your own loses it. The higher score takes the round’s card, and a team with no rivals must outscore the number of players.',
    },
    10: {
      text: 'Two soakers: each moves by itself. The others work once a round. Stare: a player cannot aim until your next move. Dossier: you alone see a player’s Role. Poncho: lower your water pistol, and it takes two squirts to soak you.',
    },
    11: {
      text: 'Just before the splash, the lights go out. Anyone may aim again in secret, even with a lowered water pistol. Then comes a count of three.',
    },
  },
  lesson: {
    1: 'Everyone aims in secret, and then out come the water pistols.',
    2: 'Talk. Turning, pumping or lowering a water pistol raises the tension.',
    3: 'At three, every raised water pistol squirts. Make sure that yours is on the other side.',
  },
  fullLesson: {
    1: 'Aim in secret, then talk. Moves raise the tension, and when it is full, the water flies.',
    2: 'Teams score for staying dry, and for soaking rivals. The higher score takes a card.',
  },
  storyLesson: {
    1: 'Aim in secret, then talk. Moves raise the tension, and when it is full, the water flies.',
    2: 'Teams score for staying dry, and for soaking rivals. The higher score takes a card.',
  },
  darkLesson: {
    1: 'Everyone aims in secret, and then out come the water pistols.',
    2: 'Talk. Turning, pumping or lowering a water pistol raises the tension.',
    3: 'When it is full the lights go out. Aim once more, unseen: then the water flies.',
  },
  ghostLesson: {
    2: 'Teams score for staying dry and for soaking rivals. Ghosts can cost the dry a point.',
  },
  hints: {
    cock: 'Pumping adds tension, and lets everyone else move their aim for free.',
    lower: 'A lowered water pistol stays down, and wets only your shoes.',
  },
  refusals: {
    notInPlay: 'Nobody is waiting for you: your water pistol is down, or your tension is full.',
    awaitingAnswers: 'Someone pumped. The free aims come first.',
    noSuchGun: 'You have only one water pistol.',
    gunLowered: 'That water pistol is lowered for good.',
    alreadyCocked: 'Pump it again and it will burst.',
    sameTarget: 'It is already aimed there.',
    namesNobody: 'The Poncho fits only you.',
  },
  bang: 'Splash!',
  powers: { twoGuns: 'Two soakers', vest: 'Poncho' },
  powerRules: {
    twoGuns: 'Two soakers: aim, pump and lower each by itself.',
    vest: 'Poncho: stop aiming, and shrug off one squirt.',
  },
  stamp: { shot: 'Soaked', saved: 'Still dry', cocked: 'Pumped' },
  seat: { lowered: 'Water pistol lowered', vest: 'Poncho on' },
  ledger: {
    survived: 'Dry: 1, plus worth {{worth}}',
    shotByRivals: 'Rival soaked: worth {{worth}}',
    shotByOwnTeam: 'Soaked by own team',
  },
  secret: {
    moleGoal: 'Stay dry, or see that everyone is soaked.',
    loyalGoal: 'The Mole must get wet, and someone stay dry.',
  },
  note: {
    shotBy: 'You were soaked by {{names}}',
    shotByMany: 'You were soaked by {{count}} players',
    shotSelf: 'You gave yourself a shower',
    survived: 'You stayed dry',
    fullGoal: 'Keep your true team dry, and soak the other.',
  },
  actions: {
    gun: 'Soaker {{number}}',
    otherGun: 'Take your other soaker',
    vestSure: 'Sure? Poncho',
    cock: 'Pump',
  },
  prompt: {
    drawTwo: 'Soaker {{number}}: tap someone to aim in secret. Point both, then lock in.',
    lowered: 'You are watering your shoes. Keep talking.',
    answer: '{{name}} pumps! Tap someone for a free aim, or keep yours.',
    lastGun: 'Only you are still aiming. Lower it for free, or keep your aim.',
    lastGunEnds: 'Only you are still aiming. Lower it, and the match ends and no card counts.',
  },
  happened: {
    aimedAtSelf: '{{name}} seems to want a shower.',
    lowered: '{{name}} lowers a water pistol.',
    cocked: '{{name}} pumps a water pistol.',
    vest: '{{name}} stops aiming and puts on a Poncho.',
  },
  headline: {
    drawn: 'Water pistols up!',
    late: 'Water pistols up! Any not pointed aims clockwise.',
    standoff: 'Talk. Every move raises the tension, and when it is full, the water flies.',
    answers: '{{name}} pumps! The others get a free aim.',
    lastGun: '{{name}} holds the last raised soaker, and may lower it for free.',
    dark: 'Thunderclap! The lights are out, and any aim may move.',
    cardsAtRisk: 'If every soaker is lowered, the match ends and no card counts.',
    killed_one: 'Splash! {{names}} is soaked to the skin.',
    killed_other: 'Splash! {{names}} are soaked to the skin.',
    killedMany: 'Splash! {{count}} are soaked to the skin.',
    killedAll: 'Splash! Not a dry sock in the house.',
    killedNone: 'Splash! Somehow, everyone is still dry.',
    saved: 'A Poncho saves {{names}}.',
    survived: '{{name}}, the {{role}}, stays dry: {{points}} to the {{team}}.',
    shotByRivals: '{{name}}, the {{role}}, was soaked by a rival: {{points}} to the {{team}}.',
    shotByOwnTeam:
      '{{name}}, the {{role}}, was soaked by their own team: {{points}} to the {{team}}.',
  },
  ending: {
    moleSurvived: '{{name}} was the Mole, and walks away dry.',
    everyoneDied: '{{name}} was the Mole, and got everyone soaked too.',
    moleKilled: '{{name}} was the Mole, and is all wet. All the others win.',
    flowers:
      'The water goes to the flowers, and there are some for everyone: nobody wins, and nobody loses.',
  },
  cue: { bang: 'The spray settles. Who were you, really?' },
  events: { shot: '{{name}} squirts {{target}}.' },
  lines: { lowerGunTo: 'Not the hair, {{name}}.', gunsDown: 'Nobody has to get wet tonight.' },
};
