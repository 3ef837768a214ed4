// The voice-over of a late-night film: melancholy, exact about small things, and a little hungry.
export default {
  flowers: [
    'Nothing happened that night. I think of it often.',
    'They chose flowers. The doves went home unpaid.',
  ],
  allFall: [
    'Everyone fell. The rain had nobody left to look good on.',
    'In the end they were all together. On the floor, but together.',
    'There would be no sequel.',
  ],
  comeback: [
    '{{name}} had been losing for so long, it felt like infidelity.',
    'The doves came back to {{name}}. They never said where they’d been.',
  ],
  brokenPromise: [
    'Everything expires. Milk. Visas. What {{name}} said.',
    '{{name}} meant every word, {{other}}. At the time.',
    '{{name}} spoke so gently. {{other}} should have known.',
  ],
  revenge: [
    '{{name}} had tried to forget {{other}}. Not very hard.',
    'Some people send postcards. {{name}} sent {{other}} this.',
    '{{name}} always returned things. Umbrellas. Books. This.',
  ],
  pileOn: [
    '{{name}} always feared being forgotten. No danger of that.',
    'So many people had something to tell {{name}}.',
    'In a city of millions, they all found {{name}}.',
  ],
  selfShot: [
    '{{name}} trusted no one, and started close to home.',
    '{{name}} had always been their own harshest critic.',
  ],
  vest: [
    '{{name}}’s mother always said to wear another layer.',
    '{{name}} felt something, at last. It was the vest.',
  ],
  loneSurvivor: [
    'Only {{name}} was left. Someone had to get the lights.',
    '{{name}} stood alone, with a table booked for everyone.',
    '{{name}} had wanted some space. Not this much.',
  ],
  mutual: [
    '{{name}} and {{other}}. For once, the feeling was mutual.',
    '{{name}} and {{other}} never could decide who should hang up first.',
  ],
  streak: [
    '{{name}} was still standing, again. It was getting awkward.',
    'Fate kept losing {{name}}’s address.',
  ],
  fall: [
    '{{other}} fell slowly. We had paid for the slow motion.',
    '{{name}} never knew how to say goodbye to {{other}}. This worked.',
    '{{other}}’s noodles arrived a minute later.',
    'It was a good coat, {{other}}. Everyone said so.',
  ],
  moleLied: [
    '“Not the Mole,” {{name}} had said. One word too many.',
    '{{name}} had denied it so beautifully. I’d watch it again.',
  ],
  moleNamed: [
    '{{name}} was right about {{other}}. It brought no happiness.',
    '{{name}} had said it was {{other}}, and would mention this for years.',
  ],
  moleLives: [
    '{{name}} walked into the rain, with somebody else’s umbrella.',
    'It was {{name}}. It’s always the one who remembers birthdays.',
    '{{name}} had two employers, and would be at work on Monday.',
  ],
  moleFalls: [
    '{{name}} led two lives, and neither had a pension.',
    'So it was {{name}}. Two offices would pass round a card.',
    '{{name}} was three days from telling everyone. Always three days.',
  ],
  friendlyFire: [
    '{{name}} and {{other}} were on the same side. Nobody introduced them.',
    'We always hurt those closest to us. {{name}} had the paperwork.',
    'The office party would be hard for {{name}} and {{other}}.',
  ],
  tie: ['A draw. All that rain, for nothing.', 'Nobody won. The critics would love it.'],
  doves: [
    'The doves rose. Nobody ever asks who cleans up.',
    'One side won. The doves were only there for the bread.',
    'Victory tasted like rain. So did everything.',
  ],
  lightsOut: [
    'The lights went out. It was nobody’s turn to pay the bill.',
    'In the dark, at last, everyone could stop posing.',
  ],
  selfAim: ['{{name}} was going through something.', '{{name}} had decided to look inward.'],
  crowded: [
    '{{name}} had never felt so seen.',
    '{{name}} had always wanted to be the main character.',
  ],
  faceOff: [
    '{{name}} and {{other}}, an arm apart. The closest they had ever been.',
    '{{name}} looked at {{other}}. Neither had prepared anything to say.',
    'In another life, {{name}} and {{other}} would have opened a café.',
  ],
  studied: [
    '{{name}} studied {{other}} like the timetable of a missed train.',
    'Nobody had taken such an interest in {{other}} for years.',
  ],
  lowered: [
    '{{name}} let go. The arm had been asleep since Tuesday.',
    '{{name}} chose to believe in people. It was late; it happens.',
    '{{name}} now had a free hand, and nobody to hold it.',
    'Somewhere a saxophone forgave {{name}}.',
  ],
  cocked: [
    'Click. It was the most {{name}} had said all year.',
    '{{name}} had trouble expressing feelings. Until now.',
    'A small sound from {{name}}. Everyone reviewed their choices.',
    '{{name}} had practised that in the mirror. It showed.',
  ],
  turned: [
    '{{name}} turned to {{other}}. The heart is a weathervane.',
    'It had been {{other}} all along, {{name}} decided, just now.',
    '{{other}} had hoped {{name}} would notice them. Not like this.',
    '{{name}} had moved on. Unfortunately, to {{other}}.',
    'It’s not you, {{other}}. Well. It is now.',
  ],
  sirens: [
    'Sirens. Someone, somewhere, was being punctual.',
    'The police were near. They like to come for the credits.',
    'The sirens sang. They only know the one song.',
    'Time passed. It had somewhere better to be.',
  ],
  opening: [
    'It was 2 a.m. It had been 2 a.m. for years.',
    'Everyone had a secret. Nobody had an umbrella.',
    'We were like family. That should have warned us.',
    'The neon said OPEN. None of us was.',
  ],
};
