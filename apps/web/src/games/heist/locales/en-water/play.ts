export default {
  goal: 'End the last round as the richest robber. Only those who stay dry share each pot.',
  rules: {
    0: {
      text: 'Each round brings a pot and a secret number. The lower it is, the sooner you squirt.',
    },
    2: { text: 'Flee, and you get nothing this round, but your socks stay dry.' },
    3: {
      title: 'Splash!',
      text: 'Nobody knows when it comes. Aims freeze, and the numbers are called from the lowest. If you are still dry when yours is called, you squirt.',
    },
    4: {
      text: 'Those still dry share the pot equally, and odd notes stay for the next round. Anyone soaked spends that next round on the washing line.',
    },
    6: {
      text: 'You hold four cards for four rounds, and choose which to play. Equal numbers squirt together.',
    },
    7: {
      text: 'The dry do not split. They get fresh cards and go again, until one is left or all accept someone’s shares. Three goes without a soaking split the pot.',
    },
  },
  lesson: {
    2: 'On “Splash!” the lowest number squirts first. Get soaked before your turn, and you lose it.',
    3: 'Those still dry split the pot. The richest after the last round wins.',
  },
  ghostLesson: {
    2: 'On “Splash!” the lowest number squirts first. Get soaked before your turn, and you lose it.',
    3: 'The dry split the pot; the soaked return as ghosts, to pick pockets. The richest wins.',
  },
  hints: {
    plan: 'A big job is worth getting wet for. A small one may pass in peace.',
    accept: 'If everyone still dry accepts, these shares are paid and nobody else gets wet.',
    stay: 'Tap “Done talking” when you are ready. Once everyone has, the splash comes sooner.',
  },
  humanNarratorHints: {
    stay: 'Tap “Done talking” to show that you are ready. The narrator decides when the splash comes.',
  },
  credit:
    'After Standoff, the card game from Ludocity. The clocks, aiming at nobody, the automatic narrator and the puddles are ours.',
  refusals: {
    notAiming: 'It is already leaking in your pocket.',
    badShares: 'No shares for the wet: they would ruin the notes.',
  },
  bang: 'Splash!',
  standing: { resting: 'Drying off', shot: 'Soaked' },
  cardRange: '1 squirts first, {{highest}} last',
  actions: { holster: 'Put away' },
  prompt: {
    play: 'Choose your card. The lowest squirts first.',
    talk: 'Tap someone to aim. Be dry at the end to share the pot.',
    showdown: 'Showdown! Agree on shares, or splash for it all.',
    resting: 'You are still dripping, so you sit this round out.',
    shot: 'You are soaked, and spend the next round drying.',
    shotLast: 'You are soaked, and get nothing from the last job.',
  },
  headline: {
    bang: 'Splash! Nobody move.',
    fired: '{{name}}’s {{card}} squirts: {{target}} is soaked.',
    firedAgain: '{{name}}’s {{card}} gives {{target}} a second rinse.',
    holstered: '{{name}} has the {{card}}, but aimed at nobody.',
    tooSlow:
      '{{killer}}’s {{killerCard}} was quicker than {{name}}’s {{card}}, so {{name}} just drips.',
    alone: '{{names}} is the last one dry, and takes {{money}}.',
    split: '{{names}} stay dry, and take {{money}} each.',
    splitOdd: '{{money}} each. {{name}} squirted first, and grabs the odd {{odd}}.',
    splitMany: '{{count}} stay dry, and take {{money}} each.',
    nobody: 'Nobody is dry enough to touch the money.',
    layLow: 'The whole gang is in towels, so there is no job this round.',
  },
  calls: { warn: 'Warn: splash in 2–5 s', bang: 'Splash!' },
  cue: { round: 'Wring out your socks. There’s another job.' },
  events: { holstered: '{{name}} pockets the water pistol.' },
  lines: { gunsDown: 'Stay dry, and we all get paid.', lowerGunTo: 'Not the hair, {{name}}.' },
};
