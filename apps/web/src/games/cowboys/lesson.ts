import { type CardId, fullDeck } from '@standoff/rules/cowboys';
import { type Lesson, next, plays } from '../lesson.ts';

const played: CardId[] = ['deflector', 'misfire', 'deadman'];
const rest = fullDeck.filter(
  (card, index) => !played.includes(card) || fullDeck.indexOf(card) < index,
);
/** Each seat takes three cards from the top, and the first of them is the one it plays. */
const deck = [
  ...played.flatMap((card, seat) => [card, ...rest.slice(2 * seat, 2 * seat + 2)]),
  ...rest.slice(2 * played.length),
];

export const lesson: Lesson = {
  seats: 3,
  settings: {},
  deals: [{ sheriff: 0, deck }],
  chapters: [
    [next, ...[1, 0, 1].map((target, seat) => plays(seat, { type: 'aim', target })), next, next],
    [next, ...played.map((card, seat) => plays(seat, { type: 'ready', card }))],
    [next, plays(1, { type: 'pick', target: 2 })],
    [next, next],
  ],
};
