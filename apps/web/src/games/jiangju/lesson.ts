import { type Lesson, next, plays } from '../lesson.ts';

const sirens = plays('narrator', { type: 'press' });

export const lesson: Lesson = {
  seats: 3,
  settings: {},
  deals: [{ identities: ['official', 'official', 'official'], roles: ['boss', 'mole', 'rookie'] }],
  chapters: [
    [],
    [next, ...[2, 0, 0].map((target, seat) => plays(seat, { type: 'aim', target })), next],
    [next, plays(2, { type: 'aim', target: 1 }), plays(0, { type: 'aim', target: 1 })],
    [sirens, next],
  ],
};
