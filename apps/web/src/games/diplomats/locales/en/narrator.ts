// The protocol secretary, who is taking the minutes and is surprised by nothing.
export default {
  wishGranted: [
    '{{other}} achieves every objective, and lies down.',
    '{{other}} thanks {{name}} for the prompt cooperation.',
    '{{name}} has given {{other}} exactly what was asked for. Oops.',
  ],
  allyShot: [
    '{{name}} and {{other}} are on the same side. Were.',
    'The delegation of {{name}} reports a small restructuring.',
    '{{other}} is an internal matter, says {{name}}.',
  ],
  comeback: [
    '{{name}}, previously a footnote, is moved to the title page.',
    'The chair has always respected {{name}}, as of now.',
  ],
  lostRace: [
    '{{other}} had a reply prepared. {{name}} was briefer.',
    'Both asked for the floor. {{other}} got it.',
    '{{other}}’s objection arrived after office hours.',
    '{{name}} wins on a point of order: going first.',
  ],
  revenge: [
    '{{name}} returns to an earlier item: {{other}}.',
    '{{name}} answers {{other}} under the principle of reciprocity.',
    '{{name}} did read the last meeting’s minutes. Somebody does.',
  ],
  pileOn: [
    '{{name}} again. A rare area of broad agreement.',
    '{{name}} is becoming a standing item. Well, an item.',
  ],
  streak: [
    '{{name}} again. Others may wish to contribute.',
    '{{name}} continues to shorten the attendance list.',
    'I have had a rubber stamp made for {{name}}.',
  ],
  brokenPromise: [
    '{{name}} called for openness, then reached across the table.',
    '{{name}}’s peace plan turns out to have an annex.',
  ],
  falseFlag: [
    '{{name}}’s passport disagrees with {{name}}.',
    'For “{{name}} said”, read “{{name}} alleged”.',
    '{{name}} was not lying, merely abroad.',
    '{{name}} has changed country without leaving the chair.',
  ],
  kill: [
    '{{name}} and {{other}} had a frank exchange of views.',
    '{{other}} sends apologies for the rest of the meeting.',
    '{{name}} moves to strike {{other}}. Carried. Out.',
    '{{other}} is recorded as abstaining.',
    'Lunch will now be for one fewer.',
    '{{other}}’s immunity proves to have been figurative.',
  ],
  posthumous: [
    '{{name}} wins, and is unavailable for comment.',
    'A triumph for {{name}}, who will be informed in due course.',
    '{{name}} has done some of their best work from the carpet.',
  ],
  bloodless: [
    'Settled by diplomacy. I have no form for this.',
    'Everyone is still upright. Catering had not planned for it.',
  ],
  hopeless: [
    'Nobody can win. The summit is declared a success.',
    'No goals were met. A committee will be formed.',
    'All parties are equally unhappy. We call it a treaty.',
  ],
  time: ['Time. The parties agree to have met.', 'We must stop. The room is booked for yoga.'],
  soleWinner: [
    'The joint statement will be written by {{name}}.',
    '{{name}} calls the outcome balanced.',
    '{{name}} prevails, and may keep the pen.',
  ],
  jointWinners: [
    'Several winners. Each will claim it was the plan.',
    'A shared victory. Kindly smile for the photograph.',
    'Lasting peace is declared, until the next item.',
  ],
  consent: [
    'Full transparency. I am told it happens.',
    'All cards are on the table. It was meant as an idiom.',
  ],
  counter: [
    '{{name}} exercises the right of reply.',
    '{{name}} has one small query for {{other}}.',
    'Talks between {{name}} and {{other}} are now bilateral.',
    '{{name}} seconds the motion, in the wrong direction.',
  ],
  heldTooLong: [
    '{{name}} has exceeded the time allowed for looming.',
    '{{name}}’s ultimatum has lapsed. It may be resubmitted.',
  ],
  dropped: ['{{name}} was only admiring the workmanship.', '{{name}} withdraws the remark.'],
  grab: [
    '{{name}} wishes to raise a point.',
    '{{name}} departs from the prepared remarks.',
    'That is not the water jug, {{name}}.',
    '{{name}} expresses concern.',
    'Let the minutes show that I am under the desk.',
    '{{name}} introduces a visual aid.',
  ],
  withdrew: [
    '{{name}}’s openness was a limited offer.',
    '{{name}} has consulted the capital, and would rather not.',
  ],
  offered: [
    '{{name}} has nothing to hide, provided nobody else does.',
    '{{name}} makes a gesture of goodwill. Security is alerted.',
    '{{name}} proposes honesty. Nervous laughter.',
  ],
  opening: [
    'Present: four. I have used pencil.',
    'Item one: lasting peace. Item two: the carpet bill.',
    'The session opens in a cordial atmosphere. Briefly.',
    'Delegates are reminded that the centrepiece is decorative.',
  ],
};
