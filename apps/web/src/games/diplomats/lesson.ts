import type { DiplomatsView } from '@standoff/rules/diplomats';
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

/** With one of each nation the kill wins nothing, so there is a round left to haunt. */
const ghostLesson: Lesson = {
  topic: 'ghostLesson',
  seats: 4,
  settings: { ghosts: true },
  deals: [{ nations: ['germany', 'russia', 'france', 'america'] }],
  chapters: [
    [next, plays(2, { type: 'offer', on: true })],
    [plays(0, { type: 'grab' }), plays(1, { type: 'counter', target: 0 }), wait],
    [plays(1, { type: 'shoot', target: 0 })],
    [wait, plays(0, { type: 'haunt', target: 1 })],
  ],
};

export const modeLessons = [
  { ...ghostLesson, suits: ({ settings }: DiplomatsView) => settings.ghosts },
];
