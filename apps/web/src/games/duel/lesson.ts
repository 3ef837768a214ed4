import type { Input } from '@standoff/rules';
import type { DuelGame, Move } from '@standoff/rules/duel';
import { type Lesson, next, plays } from '../lesson.ts';

function round(...moves: Move[]): Input[] {
  return moves.map((move, seat) => plays(seat, { type: 'lock', move }));
}

const saving = [next, ...round('charge', 'guard')];

export const lesson: Lesson = {
  seats: 2,
  settings: {},
  deals: [],
  chapters: [
    round('charge', 'charge'),
    [next, ...round('blast', 'charge')],
    [next, ...round('guard', 'blast')],
    [...saving, ...saving, ...saving, next, ...round('blast', 'guard')],
  ],
};

/** Seats 0 and 1 duel, and seat 2 has the bye. */
const heat = { seats: 3, deals: [{ order: [0, 1, 2] }] };
const blocked = [next, ...round('guard', 'blast')];
const caught = [next, ...round('blast', 'charge')];
/** In the second heat seat 0 meets seat 2. */
const bothCharge = [0, 2].map((seat) => plays(seat, { type: 'lock', move: 'charge' }));

export const modeLessons = [
  {
    ...heat,
    topic: 'ghostLesson',
    suits: (view: DuelGame['publicView']) => 'league' in view && 'haunts' in view,
    settings: { format: 'league', ghosts: true },
    chapters: [
      blocked,
      caught,
      [next],
      [
        next,
        plays(1, { type: 'haunt', target: 0 }),
        ...bothCharge,
        next,
        ...bothCharge,
        next,
        ...bothCharge,
      ],
    ],
  },
  {
    ...heat,
    topic: 'leagueLesson',
    suits: (view: DuelGame['publicView']) => 'league' in view,
    settings: { format: 'league' },
    chapters: [blocked, caught, [next]],
  },
];
