import { expect, it } from 'vitest';
import { randomStream, range, seedFrom } from '../../../engine/index.ts';
import { act, begin, skipTo, wait } from '../../../testing/play.ts';
import { diplomats, nations } from '../index.ts';
import { diplomatsBot } from './index.ts';

const noGrudges = [0, 0, 0, 0];
const table = skipTo(begin(diplomats, { seats: 4, deals: [{ nations }] }), 'table');

function observation({ state }, temperament) {
  const [view, mine] = [diplomats.publicView(state), diplomats.privateView(state, 0)];
  const choices = diplomats.choices(view, mine, 0);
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
  return range(1, 60).filter((number) => holds(randomStream(seedFrom(`${number}`)))).length / 60;
}

function doing(match, temperament, type) {
  const seen = observation(match, temperament);
  return shareOf((random) => diplomatsBot.decide(seen, noGrudges, 'normal', random).type === type);
}

function saying(match, temperament, line) {
  const seen = observation(match, temperament);
  return shareOf((random) => diplomatsBot.talker.speak(seen, random).line === line);
}

it('a hothead opens by going for a gun, and a coward by offering to show', () => {
  expect(doing(table, 'hothead', 'grab')).toBeGreaterThan(0.9);
  expect(doing(table, 'coward', 'offer')).toBe(1);
  const [hasty, slow] = ['hothead', 'coward'].map(
    (temperament) => diplomatsBot.delay(observation(table, temperament), 'grab', 'normal')[0],
  );
  expect(hasty).toBeLessThan(slow);
});

it('with a gun ready, a coward loses its nerve far more often than a hothead', () => {
  const armed = wait(act(table, 0, { type: 'grab' }), 2_000);
  expect(doing(armed, 'coward', 'drop')).toBeGreaterThan(doing(armed, 'hothead', 'drop') + 0.3);
});

it('a schemer mostly lies about its nation, and a hothead blurts out the truth', () => {
  expect(saying(table, 'schemer', 'amRussian')).toBeLessThan(0.4);
  expect(saying(table, 'hothead', 'amRussian')).toBeGreaterThan(0.8);
});

it('when someone offers to show, a coward backs them and a hothead calls them a liar', () => {
  const offered = act(table, 1, { type: 'offer', on: true });
  expect(saying(offered, 'coward', 'showCards')).toBe(1);
  expect(saying(offered, 'hothead', 'liarTo')).toBe(1);
});
