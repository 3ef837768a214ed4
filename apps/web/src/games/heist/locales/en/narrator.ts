// The getaway driver: weary, double-parked, and paid by the hour.
export default {
  comeback: [
    '{{name}} was broke a while ago. Now I say “boss”.',
    'Last to first. {{name}} gets the front seat.',
    'I always believed in {{name}}. Starting just now.',
  ],
  brokenPromise: [
    '{{name}} talked peace. {{other}} got the fine print.',
    '{{name}} signalled left and turned right. Into {{other}}.',
    'Honour among thieves. I heard it was towed.',
    'I’ve had parking meters last longer than {{name}}’s word.',
  ],
  revenge: [
    '{{name}} never forgets a face. Not {{other}}’s, anyway.',
    'What goes around comes around, {{other}}. Like the ring road.',
    '{{name}} and {{other}} have history. And one back seat.',
    '{{name}} kept the receipt.',
  ],
  pileOn: [
    '{{other}} was already down. This crew is thorough.',
    'First thing this crew ever agreed on: {{other}}.',
    'They’re carpooling to {{other}} now.',
  ],
  richCoward: [
    '{{name}} runs from trouble and tops the table. I just drive.',
    'The richest one here knows where the exit is. Hi, {{name}}.',
    'Courage is nice. {{name}} went with money.',
  ],
  falseAce: [
    'So that’s {{name}}’s ace. I’ve seen better fake plates.',
    '{{name}} said ace. Counting was never the crew’s strength.',
    '{{name}} had the ace like I have a licence.',
  ],
  leaderDown: [
    '{{other}} had the most money. It’s bad for the health.',
    '{{name}} introduces {{other}} to the wealth tax.',
    'It’s lonely at the top, {{other}}. Try the floor.',
  ],
  streak: [
    '{{name}} again. Some people never take a night off.',
    'Two jobs running for {{name}}. It’s becoming a commute.',
    'Whatever {{name}} wants on the radio, we’re listening to it.',
  ],
  ace: [
    '{{name}} had the ace. {{other}} had plans.',
    'Green light, and {{name}} is already through it.',
    'Number one. {{other}} didn’t get to finish the sentence.',
  ],
  shot: [
    'There goes {{other}}. Mind the upholstery.',
    '{{name}} just made the arithmetic easier.',
    '{{other}} is riding home lying down.',
    '{{name}} and {{other}} had creative differences.',
    'I saw nothing. I was checking my mirrors.',
    'I know a vet, {{other}}. No questions asked.',
    'And they ask why I wait in the car.',
  ],
  tooSlow: [
    '{{name}} had a great plan. It’s on the floor with {{name}}.',
    'Your turn, {{name}}. {{name}}? Never mind.',
    '{{name}} shows up like the number nine bus.',
    'Right idea, {{name}}. Wrong lane.',
    'It’s the thought that counts, {{name}}. Not here, but it does.',
  ],
  nobody: [
    'Nobody left to take the money. Professionals.',
    'All that cash, alone in a room. And me in the car.',
    'The money wins again. It never even moved.',
  ],
  takesAll: [
    '{{name}} splits it evenly with {{name}}.',
    'It all goes to {{name}}. I’ll pop the trunk.',
    '{{name}} would like to thank the team.',
    'One passenger, heavy luggage. Do you tip, {{name}}?',
  ],
  deal: ['They shook on it. Count your fingers.'],
  peace: [
    'Nobody hurt. Did I drive to the wrong warehouse?',
    'They shared. Thirty years on the job, and they shared.',
  ],
  split: [
    'Fair shares. Nobody mentions fuel money.',
    'Everyone standing gets paid. I’m sitting, naturally.',
    'Look at them. Almost like friends.',
    'Long division. The ugliest part of the job.',
  ],
  allOnLeader: [
    'Nothing draws a crowd like money. Ask {{name}}.',
    '{{name}} is ahead, and suddenly so popular.',
    'Lead the race and you get the headlights, {{name}}.',
  ],
  fledAgain: [
    '{{name}} again. I’ve stopped locking that door.',
    '{{name}} spends more time in my car than I do.',
    'The usual seat, {{name}}?',
  ],
  fled: [
    '{{name}} just remembered the oven is on.',
    'Get in, {{name}}. I won’t say a word. Tonight.',
    '{{name}} does nought to sixty faster than I do.',
    '{{name}} has gone to check on the car. The car is fine.',
  ],
  warning: [
    'That’s my cue to start the engine.',
    'Amber light. Nobody in this town brakes for it.',
    'Wrap it up. I’m double-parked.',
  ],
  bigPot: [
    'Leftovers on top. That much money makes people sincere.',
    'The pile is getting taller than the friendships.',
  ],
  haul: [
    '“In and out,” they said. I brought a sandwich.',
    'Stealing it was the easy part.',
    'It was raining. It’s always raining. I need new wipers.',
    'One last job. Same as last time.',
    'My mother thinks I drive a school bus. It’s similar.',
    'Money on the table. There goes the team spirit.',
  ],
};
