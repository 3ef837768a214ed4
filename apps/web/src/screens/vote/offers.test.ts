import { gameIds, games } from '@standoff/rules';
import { expect, test } from 'vitest';
import { heatsText, nextOffer, partySeats } from './offers.ts';

test.each(gameIds.filter((id) => games[id].party))(
  'the lobby knows how many the party preset of %s seats',
  (id) => {
    expect(partySeats(id)).toEqual(games[id].party?.seats);
  },
);

test('a game that does not fit says by how many', () => {
  const misfitFor = (count) => {
    const players = Array.from({ length: count }, (_, id) => ({ id, sittingOut: false }));
    const table = { game: 'cowboys', settings: {}, players };
    return nextOffer({ table, options: {}, ballot: [] }).misfit;
  };
  expect([0, 1, 2, 8, 10].map(misfitFor)).toEqual([
    'Needs 2 more players',
    'Needs 1 more player',
    null,
    null,
    '2 will wait a turn',
  ]);
});

function cowboysFor(people, { others = [], heats = true, ballot = [] } = {}) {
  const person = { sittingOut: false, present: true, bot: null };
  const players = [...Array(people).fill({}), ...others].map((each, id) => ({
    ...person,
    ...each,
    id,
  }));
  const table = { game: 'cowboys', settings: {}, players };
  const offer = nextOffer({ table, options: { heats }, ballot });
  return [heatsText(offer), offer.misfit];
}

test('with heats, a game that cannot seat everyone benches nobody', () => {
  expect([8, 9, 17, 64].map((people) => cowboysFor(people))).toEqual([
    [null, null],
    ['In 2 heats', null],
    ['In 3 heats', null],
    ['In 8 heats', null],
  ]);
  expect(cowboysFor(17, { heats: false })).toEqual([null, '9 will wait a turn']);
});

test('bots and absent players do not cause heats, but are counted into them', () => {
  const others = [{ bot: 'normal' }, { present: false }, { sittingOut: true }];
  expect(cowboysFor(8, { others })).toEqual([null, '2 will wait a turn']);
  expect(cowboysFor(14, { others })).toEqual(['In 2 heats', null]);
  expect(cowboysFor(15, { others })).toEqual(['In 3 heats', null]);
});

test('at a table that votes, the ballot says how many heats there are', () => {
  const ballot = [{ game: 'cowboys', voters: [], missing: 0, benched: 0, heats: 5, minutes: 9 }];
  expect(cowboysFor(17, { ballot })).toEqual(['In 5 heats', null]);
});
