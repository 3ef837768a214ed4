import type { Input } from '@standoff/rules';
import type { Move } from '@standoff/rules/duel';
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
