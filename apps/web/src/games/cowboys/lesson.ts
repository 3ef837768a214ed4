import type { Input } from '@standoff/rules';
import { type CardId, type CowboysView, fullDeck } from '@standoff/rules/cowboys';
import { type Lesson, next, plays } from '../lesson.ts';

/** Each seat takes three cards from the top: two of the one that it plays, and a spare. */
function dealFor(played: readonly CardId[]): object {
  const hands = played.flatMap((card): CardId[] => [card, card, 'spin']);
  const rest = hands.reduce((deck, card) => deck.toSpliced(deck.indexOf(card), 1), fullDeck);
  return { sheriff: 0, deck: [...hands, ...rest] };
}

function lay(played: readonly CardId[]): Input[] {
  return [next, ...played.map((card, seat) => plays(seat, { type: 'ready', card }))];
}

const played: CardId[] = ['deflector', 'misfire', 'deadman'];
const aims = [1, 0, 1].map((target, seat) => plays(seat, { type: 'aim', target }));
const draw = [next, ...aims, next, next];
const misfire = plays(1, { type: 'pick', target: 2 });

export const lesson: Lesson = {
  seats: 3,
  settings: {},
  deals: [dealFor(played)],
  chapters: [draw, lay(played), [next, misfire], [next, next]],
};

/** The same seat is hit in each round, until it is a ghost. */
function ghostLesson(lives: 1 | 2): Lesson {
  const secondRound = [next, ...draw, ...lay(played), misfire, next, next, next];
  return {
    ...lesson,
    topic: 'ghostLesson',
    settings: { lives, ghosts: true },
    chapters: [
      draw,
      [...lay(played), next, misfire],
      [next, next],
      [
        ...(lives === 2 ? secondRound : []),
        next,
        plays(1, { type: 'haunt', target: 0 }),
        next,
        plays(0, { type: 'aim', target: 2 }),
        plays(2, { type: 'aim', target: 0 }),
        next,
        next,
        next,
      ],
    ],
  };
}

const pair: CardId[] = ['deflector', 'plasma'];

function pairLesson(lives: 1 | 4): Lesson {
  return {
    topic: 'pairLesson',
    seats: 2,
    settings: { lives, brisk: true },
    deals: [dealFor(pair)],
    chapters: [[next, next], lay(pair), [next], [next]],
  };
}

function isPair({ cowboys, settings }: CowboysView): boolean {
  return cowboys.length === 2 && settings.brisk;
}

function hasGhosts({ cowboys, settings }: CowboysView): boolean {
  return cowboys.length > 2 && settings.ghosts;
}

function hasLives({ settings }: CowboysView): boolean {
  return settings.lives > 1;
}

export const modeLessons = [
  { ...pairLesson(4), suits: (view: CowboysView) => isPair(view) && hasLives(view) },
  { ...pairLesson(1), suits: isPair },
  { ...ghostLesson(2), suits: (view: CowboysView) => hasGhosts(view) && hasLives(view) },
  { ...ghostLesson(1), suits: hasGhosts },
  { ...lesson, topic: 'livesLesson', settings: { lives: 2 }, suits: hasLives },
];
