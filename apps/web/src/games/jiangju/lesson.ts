import type { Input } from '@standoff/rules';
import type { JiangjuView } from '@standoff/rules/jiangju';
import { type Lesson, next, plays } from '../lesson.ts';

const sirens = plays('narrator', { type: 'press' });

/** Fast mode. */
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

function skip(phases: number): Input[] {
  return Array.from({ length: phases }, () => next);
}

const identities = ['official', 'syndicate', 'official', 'syndicate', 'official'];
const firstDeal = { identities, roles: ['boss', 'veteran', 'mole', 'rookie', 'driver'] };
const secondDeal = { identities, roles: ['boss', 'rookie', 'veteran', 'mole', 'driver'] };

const aims = [1, 4, 4, 4, 1].map((target, seat) => plays(seat, { type: 'aim', target }));
const toStandoff = [next, ...aims, ...skip(2), sirens];
const toRoles = [sirens, sirens, ...skip(2)];

/** Story is Full with tales told, so the two share their pictures and differ in a caption. */
const threeRounds: Lesson = {
  seats: 5,
  settings: { mode: 'full' },
  deals: [firstDeal, secondDeal, firstDeal],
  chapters: [
    [],
    toStandoff,
    toRoles,
    // A scoring takes a beat for each of its lines, and two more.
    [...skip(7), ...toStandoff, ...toRoles, ...skip(8), ...toStandoff, ...toRoles, ...skip(7)],
  ],
};

/** Fast with Thunderclap. */
const inTheDark: Lesson = {
  ...lesson,
  settings: { thunderclap: true },
  chapters: lesson.chapters.with(-1, [sirens]),
};

/** Full with Thunderclap and ghosts. */
const haunted: Lesson = {
  ...threeRounds,
  settings: { mode: 'full', thunderclap: true, ghosts: true, quickScoring: true },
  chapters: [
    [],
    [...toStandoff, sirens, sirens],
    // The dark, a count of three, and the bang.
    [...skip(5), plays(1, { type: 'haunt', target: 0 }), plays(4, { type: 'haunt', target: 3 })],
    skip(2),
  ],
};

export const modeLessons = [
  {
    ...inTheDark,
    topic: 'darkLesson',
    suits: ({ settings }: JiangjuView) => settings.mode === 'fast' && settings.thunderclap,
  },
  {
    ...haunted,
    topic: 'ghostLesson',
    suits: ({ settings: { mode, thunderclap, ghosts } }: JiangjuView) =>
      mode === 'full' && thunderclap && ghosts,
  },
  {
    ...threeRounds,
    topic: 'fullLesson',
    suits: ({ settings }: JiangjuView) => settings.mode === 'full',
  },
  {
    ...threeRounds,
    topic: 'storyLesson',
    suits: ({ settings }: JiangjuView) => settings.mode === 'story',
  },
];
