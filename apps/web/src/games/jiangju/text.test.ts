import { jiangju } from '@standoff/rules/jiangju';
import { describe, expect, it } from 'vitest';
import { lookUpList } from '../../locales/catalogue.ts';
import { castOf } from '../../ui/cast.ts';
import { lessonFor, next, plays, topicOf, viewsOf } from '../lesson.ts';
import { screens } from './index.ts';
import { prompt } from './parts/prompt.ts';

const { headline, score, verdict } = screens;
const cast = castOf(['Ada', 'Ben', 'Cy', 'Di', 'Eve'].map((name, look) => ({ name, look })));
const seats = [0, 1, 2, 3, 4];
const grip = { gun: 0, naming: null };

/** Eve is the Mole, and so with the Syndicate, as are Ada and Ben. */
const deal = {
  identities: ['syndicate', 'syndicate', 'official', 'official', 'official'],
  roles: ['boss', 'veteran', 'driver', 'rookie', 'mole'],
};
const nexts = (count) => Array(count).fill(next);
const toStandoff = nexts(3);
const lower = (seat) => plays(seat, { type: 'lower' });
/** Everyone shoots Di, so the Syndicate takes the card. */
const round = [next, ...seats.map((seat) => plays(seat, { type: 'aim', target: 3 })), ...nexts(15)];

function viewAfter(inputs, settings = {}, table = { seats: 5, deals: [deal, deal, deal] }) {
  return viewsOf(jiangju, { ...table, settings, chapters: [inputs] })[0];
}

it('Full names one winner: whoever holds the best hand', () => {
  const ending = viewAfter([...round, ...round, ...round]);
  expect(headline(ending, cast)).toBe(
    'The story closes with the Syndicate ahead on cards. Now count your own: the best hand wins.',
  );
  const over = viewAfter([...round, ...round, ...round, next]);
  expect(verdict(over, cast, [0, 1, 4])).toBe('The best hand holds 3 cards, 6 doves.');
});

describe('flowers', () => {
  const warning = 'If every gun is lowered, the match ends and no card counts.';
  const twoGunsLeft = [...toStandoff, ...[0, 1, 2].map(lower)];

  it('are warned of once they are near, and would void a card', () => {
    const view = viewAfter([...round, ...twoGunsLeft]);
    expect(headline(view, cast)).toContain(warning);
    for (const seat of seats) expect(prompt(view, seat, cast, grip)).toContain(warning);
  });

  it('stay a surprise while they are far off, or while no card is at stake', () => {
    for (const inputs of [[...round, ...toStandoff, lower(0)], twoGunsLeft]) {
      const view = viewAfter(inputs);
      expect(view.phase.name).toBe('standoff');
      expect(headline(view, cast) + prompt(view, 4, cast, grip)).not.toContain(warning);
    }
  });

  it('leave the cards that were won in the standings', () => {
    const over = viewAfter([...round, ...toStandoff, ...seats.map(lower), next]);
    expect(score(over, 0).text).toBe('Flowers · 1 card, 1 dove');
    expect(score(over, 2).text).toBe('Flowers');
  });
});

it.each([
  ['fast', 3, /the Mole/],
  ['full', 5, /three rounds/],
  ['story', 5, /flashback/],
])('%s has a lesson of its own', (mode, count, words) => {
  const lesson = lessonFor(screens, viewAfter([], { mode }, { seats: count, deals: [] }));
  const last = viewsOf(jiangju, lesson).at(-1);
  expect([last.round, last.phase.name]).toEqual(mode === 'fast' ? [1, 'bang'] : [3, 'ending']);
  expect(lookUpList('jiangju/play', topicOf(lesson)).join(' ')).toMatch(words);
});
