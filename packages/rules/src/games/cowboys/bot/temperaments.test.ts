import { expect, it } from 'vitest';
import { randomStream, range, seedFrom, update } from '../../../engine/index.ts';
import { begin, skipTo } from '../../../testing/play.ts';
import { cards, cowboys } from '../index.ts';
import { cowboysBot } from './index.ts';

/** Seat 1 has shot at seat 0, seat 2 leads, and seat 3 is on its last life. */
const grudges = [0, 1, 0, 0];
const lives = [2, 2, 3, 1];
const opening = skipTo(begin(cowboys, { seats: 4, settings: { lives: 3 } }), 'aim');

function observation(phase, temperament) {
  const { state } = skipTo(opening, phase);
  const table = state.cowboys.map((cowboy, seat) => ({ ...cowboy, lives: lives[seat] }));
  const dealt = { ...state, cowboys: update(table, 0, { hand: ['plasma', 'deflector', 'probe'] }) };
  const [view, mine] = [cowboys.publicView(dealt), cowboys.privateView(dealt, 0)];
  const choices = cowboys.choices(view, mine, 0);
  return {
    seat: 0,
    view,
    mine,
    choices,
    temperament,
    pace: 'normal',
    acts: 0,
    rumours: [],
    prompt: null,
  };
}

function shareOf(holds) {
  return range(1, 100).filter((number) => holds(randomStream(seedFrom(`${number}`)))).length / 100;
}

it.each([
  ['hothead', 'whoever shot at it', 1],
  ['schemer', 'the leader', 2],
  ['coward', 'the weakest', 3],
])('a %s aims at %s', (temperament, _whom, target) => {
  const seen = observation('aim', temperament);
  expect(
    shareOf((random) => cowboysBot.decide(seen, grudges, 'normal', random).target === target),
  ).toBeGreaterThan(0.8);
});

it.each([
  ['hothead', 'red'],
  ['coward', 'blue'],
  ['schemer', 'green'],
])('a %s plays %s cards more than a bot with no temperament', (temperament, colour) => {
  const [own, usual] = [temperament, undefined].map((each) => {
    const seen = observation('ready', each);
    return shareOf(
      (random) => cards[cowboysBot.decide(seen, grudges, 'normal', random).card].colour === colour,
    );
  });
  expect(own).toBeGreaterThan(usual + 0.2);
});

it.each([
  ['hothead', 'threatens', ['comingForTo']],
  ['coward', 'begs for a truce', ['truceTo']],
  ['schemer', 'boasts, or rallies the table', ['gangUpTo', 'holdDeadman', 'holdMirror']],
])('a %s %s', (temperament, _how, lines) => {
  const seen = observation('aim', temperament);
  const said = range(1, 40).map(
    (number) => cowboysBot.talker.speak(seen, randomStream(seedFrom(`${number}`))).line,
  );
  expect([...new Set(said)].toSorted()).toEqual(lines);
});
