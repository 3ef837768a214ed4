// A pulp-radio announcer: breathless, and never far from a word from the sponsor.
export default {
  wipeout: [
    'Nobody is left! Listeners, we have twenty minutes to fill!',
    'The entire cast! The writers are clearing their desks!',
    'And the winner is… the furniture!',
  ],
  comeback: [
    'They tried, listeners! And {{name}} is STILL here!',
    'From target to legend! {{name}} gets a lunchbox!',
  ],
  mirror: [
    '{{name}} meets the one foe who could win: {{name}}!',
    'Return to sender! {{other}} didn’t even sign for it!',
    'A moment of reflection for {{name}}!',
  ],
  ownGoal: [
    '{{name}} gets {{name}}! Even I did not see that coming!',
    'Hero, villain and victim! {{name}} plays every part!',
  ],
  deadman: [
    '{{other}} hates to travel alone! Pack a bag, {{name}}!',
    'Two for the price of one! Thank {{other}} for this offer!',
  ],
  revenge: [
    '{{name}} remembers! Oh, {{other}}, {{name}} REMEMBERS!',
    'Revenge is served cold, {{other}}, and space is VERY cold!',
    'Loyal listeners will recall that {{other}} started it!',
  ],
  mutual: [
    '{{name}} gets {{other}}! {{other}} gets {{name}}! Nobody gets paid!',
    '{{name}} and {{other}} exit together! The fan mail was right!',
  ],
  pileOn: [
    'Great galaxies! {{name}} is this week’s most requested!',
    'One would have done! But {{name}} gets the deluxe edition!',
    'Teamwork, children! See what it did for {{name}}!',
  ],
  roulette: [
    'Red! RED! It was never {{name}}’s colour!',
    '{{name}} is undone by a small piece of cardboard!',
  ],
  streak: [
    '{{name}} strikes AGAIN! We are running out of actors!',
    'Another for {{name}}! Can nothing be done? Apparently not!',
  ],
  lastStanding: [
    '{{name}} rides into the sunset! Both sunsets!',
    'Only {{name}} remains! And so does the bar bill!',
  ],
  quickdraw: [
    '{{name}} skips to the last page! {{other}} was on it!',
    'I hadn’t said “go”! {{name}}, I had NOT said “go”!',
  ],
  fall: [
    'Is this the end of {{other}}? …Yes! Yes, it is!',
    '{{other}} has been written out! Blame {{name}}!',
    'Down goes {{other}}! Slowly! It’s the gravity!',
    'That exit by {{other}} was brought to you by Comet Soap!',
  ],
  spared: [
    'Everybody’s down! The sponsor says no! Everybody up!',
    'The end! …Of part one! We have twelve more episodes to fill!',
  ],
  wounded: [
    '{{name}} is hit! Luckily, that was the stunt double!',
    '{{name}} has a contract for one more episode!',
    'Right in the spacesuit! That was a rental, {{name}}!',
    '{{name}} sees stars! More than usual, even for space!',
  ],
  spooked: [
    'In space, everyone can hear {{name}} squeak!',
    '{{name}} does not believe in ghosts! The card does!',
    'Written out, and still on the set! Look behind you, {{name}}!',
  ],
  brokenPromise: [
    'A truce, said {{name}}! Look where that arm points, {{other}}!',
    'Treachery! Organist, the chord for {{name}}, please!',
    '{{name}}’s truce has expired! It had a good run!',
  ],
  falseBoast: [
    'That is NOT the card {{name}} advertised!',
    '{{name}} fibbed! On a family programme!',
  ],
  deflected: [
    'Ping! {{other}} is renewed for another episode!',
    'Not a scratch on {{other}}! {{name}} wants a word with the shop!',
  ],
  cloaked: [
    '{{name}} scores a direct hit on where {{other}} isn’t!',
    '{{other}} has vanished! On radio, this costs us nothing!',
  ],
  silence: [
    'And then… NOTHING! Do not adjust your set!',
    'Total silence! Our effects man is inconsolable!',
  ],
  crowded: [
    'All eyes on {{name}}! And not only eyes!',
    '{{name}} has fans, listeners! Pointy ones!',
  ],
  faceOff: [
    '{{name}} and {{other}}! Of all the saloons in all the galaxies!',
    '{{name}} picks {{other}}! {{other}} picks {{name}}! Is it love? No!',
    'This galaxy is too small for {{name}} and {{other}}! We measured!',
  ],
  dud: [
    '{{name}} plays a card! And it does… nothing! Sensational!',
    'Science cannot explain what {{name}} was hoping for!',
    'Batteries not included, {{name}}!',
  ],
  gamble: ['{{name}} proposes a parlour game! Nobody may decline!'],
  flare: [
    '{{name}} has called in THE SUN! Is that allowed?',
    'And now the weather, with {{name}}: bright!',
  ],
  probe: [
    '{{other}} has had an idea! It is {{name}}’s!',
    '{{name}} enters the mind of {{other}}, and moves the furniture!',
  ],
  hack: [
    '{{name}} is in! {{other}}’s password was “howdy”!',
    'Have you tried turning it off and on, {{other}}?',
  ],
  disarmed: [
    '{{other}} is now menacing people with an ornament!',
    '{{other}} will have to say “pew” out loud!',
    'Check your pockets, {{other}}! {{name}} already has!',
    '{{name}} confiscates the fun from {{other}}!',
  ],
  plasma: [
    'Plasma! {{name}} has voided the warranty!',
    '{{name}} is glowing! Children, do not try this in orbit!',
  ],
  trap: [
    '{{name}} is smiling! Why is {{name}} SMILING?',
    'Go on, says {{name}}! Listeners, do not go on!',
    '{{name}} now comes with a warning label!',
  ],
  scramble: [
    'Space itself is bent! {{name}} will pay for the damage!',
    'Change partners! {{name}} is calling this dance!',
    'Confused, listeners? So am I! Ask {{name}}!',
  ],
  swivel: ['{{name}} has met someone new!'],
  cloak: ['{{name}} is invisible! Take my word for it, it’s radio!', '{{name}} boldly goes… away!'],
  shield: [
    '{{name}} deploys Science! It looks like a bin lid!',
    'Safety first, says {{name}}! Our ratings plunge!',
    '{{name}} has insurance! Good for one accident!',
  ],
  opening: [
    'Live from orbit! Thrills! Peril! Reasonable hats!',
    'In space, no one can hear you yee-haw!',
  ],
  nextRound: [
    'We’re back! Comet Soap: it’s mostly ice!',
    'Have our heroes learned anything? They have NOT!',
    'A new chapter! The same poor judgement!',
  ],
};
