import type { DuelGame } from '@standoff/rules/duel';
import type { GameMessages } from '../game-messages.ts';

export const duel = {
  name: 'Duel',
  pitch: 'Charge, guard or blast. Read your rival before they read you.',
  length: '3 min',
  goal: 'Score your hits first, by blasting your rival while they charge.',
  rules: [
    {
      title: 'Choose in secret',
      text: 'Each round you both lock one move, and the two are shown together. If the clock beats you, you guard.',
    },
    {
      title: 'Charge',
      text: 'Load one energy, up to five. You are wide open while you do it, though you keep the energy even if you are hit.',
    },
    { title: 'Guard', text: 'Costs nothing, and stops a plain blast.' },
    {
      title: 'Blast',
      text: 'Spend one energy to hit a rival who is charging. When you both fire, the shots cancel and you both pay.',
    },
    {
      title: 'Overcharge',
      text: 'With three or more energy, a blast spends three and goes through a guard. The host can make it a separate move.',
    },
    {
      title: 'Worth knowing',
      text: 'A rival with no energy cannot hurt you, so charge. Three energy is a threat even unspent. Twenty rounds of nothing but guards is a draw.',
    },
    {
      title: 'Knockout',
      text: 'Three or more play a bracket, with each stage’s duels at once. Before the final, a duel stops after ten rounds for each hit needed: then hits decide, then energy, then a toss.',
    },
  ],
  lesson: [
    'You both pick a move in secret. Charge to load energy.',
    'Blast spends one, and hits a rival who is charging. Hits win the duel.',
    'Guard stops a blast, and costs nothing.',
    'With three energy, a blast overcharges and goes through a guard.',
  ],
  hints: {
    lock: 'A rival with no energy cannot hurt you. Once they have some, every charge is a gamble.',
  },
  levels: {
    perfect: { name: 'Perfect', text: 'Plays the solved game. Nobody beats it in the long run.' },
    rhythm: { name: 'Rhythm', text: 'Charges, blasts, charges, blasts. For sparring.' },
  },
  credit:
    'After Standoff, the game of charge, guard and blast. The clock, the draw and optional overcharge are our rulings.',
  settings: {
    target: {
      label: 'Hits to win',
      explained: {
        1: 'Sudden death: the first hit takes it.',
        3: 'First to three hits.',
        5: 'First to five, with time to learn each other.',
      },
    },
    overcharge: {
      label: 'Overcharge',
      values: { automatic: 'Automatic', optional: 'Optional' },
      explained: {
        automatic: 'Any blast from 3 energy spends 3 and pierces a guard.',
        optional: 'A blast stays plain. Overcharging is a fourth move.',
      },
    },
    format: {
      label: 'Format',
      values: { single: 'One duel', knockout: 'Knockout' },
      explained: {
        single: 'Two players, face to face.',
        knockout: '3 to 16 players duel at once. Winners go through.',
      },
    },
  },
  refusals: {
    notDuelling: 'You are not in a duel just now.',
    alreadyLocked: 'Your move is locked. There is no taking it back.',
    needsEnergy: 'A blast needs energy. Charge first.',
    needsThreeEnergy: 'An overcharge needs three energy.',
    automatic: 'At this table a blast overcharges by itself.',
  },

  round: 'Round {{round}}',
  energy: '{{count}} energy',
  hits_one: '{{count}} hit',
  hits_other: '{{count}} hits',
  moves: { charge: 'Charge', guard: 'Guard', blast: 'Blast', overcharge: 'Overcharge' },
  effects: {
    charge: '+1 energy, but wide open',
    chargeFull: 'Already full',
    guard: 'Stops a plain blast',
    blast: '−1, hits a charge',
    overcharge: '−3, pierces a guard',
  },
  choosing: 'Choosing…',
  lockedIn: 'Locked in',
  threat: '{{name}} is aiming at you, with {{theirs}} energy. You have {{mine}}.',
  yourMove: 'Your move',
  locked: '{{name}} has locked a move.',
  prompt: {
    choose: 'Choose your move. A tap locks it.',
    rivalLocked: '{{name}} has locked. Choose your move.',
    waiting: 'Locked. Waiting for {{name}}…',
  },
  headline: {
    choose: 'Charge, guard or blast?',
    waitingFor: 'Waiting for {{name}}…',
    bothCharge: 'Both charge.',
    bothGuard: 'Both guard. Nothing happens.',
    drawNears_one: 'Both guard. Once more, and it is a draw.',
    drawNears_other: 'Both guard. {{count}} more like that, and it is a draw.',
    cancel: 'Both fire, and the shots cancel.',
    freeCharge: '{{actor}} charges while {{rival}} guards.',
    blocked: '{{actor}} fires, but {{rival}}’s guard stops it.',
    caught: '{{actor}} hits {{rival}}, who was charging.',
    pierced: '{{actor}}’s overcharge goes through {{rival}}’s guard.',
    late: '{{names}} ran out of time.',
  },
  cue: {
    pairing: 'Find your rival, and take ten paces.',
    choose: 'Hands on your iron. Make your choice.',
    reveal: 'And the smoke clears.',
  },
  coach: {
    title: 'Ask the coach',
    chances: 'Your chance of winning',
    chart: 'Your chance of winning at the start and after each round: {{chances}}.',
    method: 'Round by round, if both had played perfectly from there on.',
    costliest: 'Your costliest choice',
    mistake_one:
      'Round {{round}}, ringed above: {{move}}, with {{mine}} energy against {{theirs}}. {{better}} was better by {{count}} point in a hundred.',
    mistake_other:
      'Round {{round}}, ringed above: {{move}}, with {{mine}} energy against {{theirs}}. {{better}} was better by {{count}} points in a hundred.',
    lateMistake:
      'Round {{round}}, ringed above: you ran out of time, and guarded. {{better}} was better.',
    flawless: 'None. A perfect player might have made every one of your moves.',
    habit: 'Your most readable habit',
    pattern: '{{cue}}, you chose {{move}} {{times}} times out of {{outOf}}.',
    withEnergy: 'With {{energy}} energy',
    rivalArmed: 'When your rival had energy',
    rivalEmpty: 'When your rival had no energy',
    afterMyMove: 'After your own {{move}}',
    afterRivalMove: 'After your rival’s {{move}}',
    unreadable: 'Nothing stood out from chance. A longer duel would tell more.',
  },
  verdict: {
    won: '{{name}} landed {{hits}} in {{rounds}} rounds, against {{rivalHits}}.',
    draw: 'Twenty rounds without a charge or a shot make a draw.',
  },
  knockout: {
    stages: {
      final: 'Final',
      semi: 'Semi-final',
      quarter: 'Quarter-final',
      opening: 'Last 16',
    },
    settled: {
      target: '{{loser}} is out.',
      hits: 'Time! {{winner}} beats {{loser}} on hits.',
      energy: 'Time! Level on hits, {{winner}} beats {{loser}} on energy.',
      toss: 'Time! All level, so {{winner}} beats {{loser}} on a toss.',
    },
    bracket: 'The bracket',
    progress: 'Round {{round}}/{{limit}}',
    bye: 'No rival',
    won: 'Winner',
    out: 'Out',
    champion: 'Champion',
    pair: '{{stage}}: {{first}} against {{second}}.',
    pairs: '{{stage}}: {{count}} duels at once.',
    against: '{{stage}}, against {{name}}',
    youFace: '{{stage}}: you face {{name}}.',
    youHaveBye: 'You go straight through.',
    youAreThrough: 'You are through.',
    nextUp: 'Next, you face {{name}}.',
    studyThem: 'Study your next rival.',
    youAreOut: '{{name}} knocked you out. Who will win?',
    otherDuels: 'Locked. Waiting for the other duels…',
    limitNears_one: 'Last round! Then hits decide, and after them energy.',
    limitNears_other: '{{count}} rounds left. Then hits decide, and after them energy.',
    noHits: 'The smoke clears, and nobody is hit.',
    hitsFor_one: '{{names}} lands a hit.',
    hitsFor_other: '{{names}} land hits.',
    through: '{{names}} go through.',
    verdict: '{{winner}} beat {{loser}} in the final, {{hits}} to {{rivalHits}}.',
    verdictDrawn:
      'The final stalled at {{hits}} to {{rivalHits}}, and {{winner}} beat {{loser}} on a tie-break.',
  },
  lines: {
    willBlast: 'I’m going to blast.',
    willGuard: 'I’m guarding this one.',
    willCharge: 'I’m only charging.',
    dareYou: 'Go on, I dare you.',
    readYou: 'I can read you like a book.',
    niceShot: 'Nice shot.',
  },
} satisfies GameMessages<DuelGame>;
