import type { HeistView } from '@standoff/rules/heist';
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

/** Its last picture is of the next round, in which the robber who was shot haunts the shooter. */
export const modeLessons = [
  {
    ...lesson,
    topic: 'ghostLesson',
    suits: ({ settings }: HeistView) => settings.ghosts,
    settings: { ghosts: true },
    deals: [...lesson.deals, { cards: [2, null, 1] }],
    chapters: lesson.chapters.with(-1, [
      next,
      next,
      next,
      next,
      plays(1, { type: 'haunt', target: 0 }),
    ]),
  },
];
