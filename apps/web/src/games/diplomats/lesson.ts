import { type Lesson, next, plays, wait } from '../lesson.ts';

export const lesson: Lesson = {
  seats: 4,
  settings: {},
  deals: [{ nations: ['germany', 'russia', 'france', 'russia'] }],
  chapters: [
    [next, plays(2, { type: 'offer', on: true })],
    [plays(0, { type: 'grab' })],
    [plays(1, { type: 'counter', target: 0 }), wait],
    [plays(1, { type: 'shoot', target: 0 })],
  ],
};
