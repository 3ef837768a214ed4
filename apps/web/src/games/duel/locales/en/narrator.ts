// An undertaker's clerk: old, laconic, and mostly thinking of trade.
export default {
  comeback: [
    '{{name}} draws level. And I had already carved the name.',
    '{{name}} is back. We do not give refunds.',
    'All square. I had best measure {{other}} as well.',
  ],
  ambush: [
    '{{name}} said one thing, and {{other}} got another.',
    'A promise from {{name}}. Half my trade comes from those.',
    'Here lies {{other}}. Over there lies {{name}}, differently.',
  ],
  lastHit: [
    'That concludes {{other}}. Pine or oak?',
    '{{name}} wins. I shall send the usual commission.',
    '{{other}} fought well. It costs extra to have that engraved.',
    'Thank you, {{name}}. Do come again. {{other}}, this way, please.',
  ],
  streak: [
    '{{name}} again. I may have to take on an apprentice.',
    'Another for {{other}}, who now qualifies for our loyalty card.',
    '{{name}} has found a hobby, and it is {{other}}.',
    'Same again for {{other}}. I’ll just put ditto.',
  ],
  revenge: [
    '{{name}} pays {{other}} back. I wish my customers were as prompt.',
    'An eye for an eye. I bill for both.',
    '{{name}} returns the favour. Manners are not extinct.',
    '{{other}} has had a reply. It was not a letter.',
  ],
  guardBroken: [
    '{{other}} had a guard. I’ll list it under personal effects.',
    '{{name}} did not knock.',
    'Our lids are sturdier than that, {{other}}. Just saying.',
  ],
  caughtCharging: [
    '{{other}} was saving for the future. Optimistic.',
    'Hold still, {{other}}. Arms out. It’s only a tape measure.',
    'Ah, {{other}}. I’ll start a fresh page.',
    '{{name}} interrupts. {{other}} was in the middle of something.',
    'Trade is picking up. Much obliged, {{name}}.',
  ],
  spooked: [
    '{{name}} has seen a ghost. One of my regulars, I believe.',
    'Do excuse my former customers, {{name}}. They get restless.',
    '{{name}} has dropped something. I do tell them to stay in the box.',
  ],
  brokenPromise: [
    '{{name}} gave their word. I’d have asked for a deposit.',
    'That is not what {{name}} said. I write in pencil now.',
    'I’ll leave “honest” off the stone, {{name}}. It’s cheaper.',
    '{{name}} says one thing and does another. Mayor material.',
    'The word of {{name}}: taken suddenly, aged five seconds.',
  ],
  thirdCharge: [
    'Three charges running. {{name}} can’t take it with them.',
    '{{name}} charges a third time. Even I only charge once.',
    'Three in a row, {{name}}. I admire it. I’m also fetching my tape.',
  ],
  thirdGuard: [
    'Three guards. If {{name}} likes small spaces, I have a catalogue.',
    '{{name}} has been back there so long, the post is being forwarded.',
    '{{name}} guards again. People like that ruin me.',
  ],
  late: [
    '{{name}} is late. Most of my clients are.',
    'No hurry, {{name}}. I get everyone eventually.',
  ],
  keptPromise: [
    '{{name}} told the truth. Is there a doctor in town?',
    '{{name}} did just as promised. The oldest trick there is.',
  ],
  clash: [
    'Both at once, and not a penny in it for me.',
    'They cancel out. So does my holiday.',
    'Such a lot of noise, and nothing to invoice.',
    'Great minds. Poor results.',
    'I stood up for that. At my age.',
  ],
  loaded: [
    '{{name}} has three. I’ll bring the horses round.',
    'Three energy for {{name}}. I am moving my chair.',
    '{{name}} reaches three. I’ve not smiled like this in years.',
  ],
  blocked: [
    'Clang. That was my supper, {{other}}.',
    '{{name}} knocks. {{other}} is not at home.',
    '{{other}} persists in good health. Selfish.',
    'A fine effort, {{name}}. I can’t bill for effort.',
    'I had the pen uncapped and everything.',
    '{{other}} declines. {{name}} may apply again.',
  ],
  freeCharge: [
    '{{other}} bravely fends off nothing at all.',
    '{{name}} stocks up while {{other}} hides from the breeze.',
    'A lovely guard, {{other}}. Pity nobody came.',
    '{{name}} gets one on the house.',
    '{{other}} ducks. The tumbleweed meant no harm.',
  ],
  bothCharge: [
    'Both charge. I’ll put the kettle on.',
    'Two savers. The bank is across the street.',
    'Both wide open, and both too polite to notice.',
    'Take your time. The wood needs to season.',
  ],
  bothGuard: [
    'Both guard. I’ve seen livelier wakes.',
    'At this rate, old age gets the credit.',
    'Nothing happened. I have written it down.',
    'Two doors, facing each other. Thrilling.',
  ],
  opening: [
    '{{name}} and {{other}}. Don’t mind me, I’m only measuring.',
    'High noon. I close for lunch at one.',
    'I take no sides. I take sizes.',
  ],
  pairing: [
    'A whole tournament. I do a group rate.',
    'Kindly form pairs. It saves me walking.',
    'Next, please. Have your hat sizes ready.',
  ],
};
