export default {
  tiebreakTruth: [
    '{{name}} told them exactly where it was. The oldest trick there is.',
    'Honesty, from {{name}}. Nobody was ready for it.',
  ],
  tiebreakOwnHat: [
    '{{name}} thought that hat felt warm.',
    '{{name}} looked within, and there was a duck.',
  ],
  tiebreakKept: [
    '{{name}} and the duck would like to thank the other hats.',
    'Some fine hats were ruined, and {{name}} regrets nothing.',
    '{{name}} wins by standing very still.',
  ],
  tiebreakFound: [
    '{{other}} has a face that {{name}} can read from across a room.',
    '{{name}} will be calling that skill for years.',
    'The duck is unharmed, and goes home with {{name}}.',
  ],
  tiebreakAgain: [
    'One duck does not divide. Back under a hat it goes.',
    'The duck had hoped to be home by now.',
  ],
  tiebreakBegins: [
    'All that, and it comes down to a duck.',
    'Where skill has failed, we turn to poultry.',
    'The duck has been briefed. The hats have not.',
  ],
};
