import { type Lesson, next, plays } from '../lesson.ts';

export const lesson: Lesson = {
  seats: 3,
  settings: {},
  deals: [{ cards: [1, 2, 3] }],
  chapters: [
    [],
    [plays(0, { type: 'aim', target: 1 }), plays(1, { type: 'aim', target: 0 })],
    [plays('narrator', { type: 'bang' }), next],
    [next, next, next],
  ],
};
