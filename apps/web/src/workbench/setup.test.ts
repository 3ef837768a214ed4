import { expect, it } from 'vitest';
import { queryOf, readSetup, settingsOf } from './setup.ts';

it('an address keeps the whole setup', () => {
  const query =
    '?game=heist&seats=3&preset=book&seed=a%26b,c&narrator=human&players=hard,person,easy&set.ghosts=true';
  const setup = readSetup(query);
  expect(setup).toMatchObject({ seed: 'a&b,c', lineup: ['hard', null, 'easy'] });
  expect(settingsOf(setup)).toMatchObject({ ghosts: true, suddenDeath: false });
  expect(queryOf(setup)).toBe(query);
});

it('what does not suit the game takes its default', () => {
  expect(readSetup('game=chess&seats=many')).toEqual(readSetup(''));
  expect(readSetup('game=diplomats&seats=9&players=wizard,person&set.ghosts=7')).toMatchObject({
    seats: 4,
    lineup: ['normal', null, 'normal', 'normal'],
    changes: {},
  });
});
