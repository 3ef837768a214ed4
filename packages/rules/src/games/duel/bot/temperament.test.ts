import { expect, it } from 'vitest';
import { randomStream, range, seedFrom } from '../../../engine/index.ts';
import { temperaments } from '../../../engine/temperament.ts';
import { act, begin, timeout } from '../../../testing/play.ts';
import { duel } from '../index.ts';
import { duelBot } from './index.ts';
import { startModel, updateModel } from './opponent-model.ts';
import { chooseVictim } from './temperament.ts';

const TRIES = 200;
const view = duel.publicView(act(act(begin(duel, { seats: 2 }), 0, charge()), 1, charge()).state);
const armed = { ...view, phase: 'choose' };

function charge() {
  return { type: 'lock', move: 'charge' };
}

/** By temperament, the share of tries in which something happens. */
function shares(happens) {
  const share = (temperament) => {
    const random = randomStream(seedFrom(temperament));
    return range(1, TRIES).filter(() => happens(temperament, random)).length / TRIES;
  };
  return Object.fromEntries(temperaments.map((each) => [each, share(each)]));
}

function sharesOfMove(move, model) {
  return shares((temperament, random) => {
    const observation = { view: armed, seat: 0, rumours: [], choices: [], temperament };
    return duelBot.decide(observation, model, 'normal', random).move === move;
  });
}

/** With one energy each, against a rival who has made this move ten times. */
function modelOf(habit) {
  const start = startModel({ ...view.settings, startingEnergy: 1 });
  return range(1, 10).reduce(
    (model) => ({ ...updateModel(model, 'guard', habit), position: start.position }),
    start,
  );
}

it('a hothead fires more than a coward, who guards more', () => {
  const fired = sharesOfMove('blast', modelOf('guard'));
  const guarded = sharesOfMove('guard', modelOf('guard'));
  expect(fired.hothead).toBeGreaterThan(2 * fired.coward);
  expect(guarded.coward).toBeGreaterThan(1.5 * guarded.hothead);
});

it('a schemer punishes a habit', () => {
  const [atCharger, atGuard] = ['charge', 'guard'].map((h) => sharesOfMove('blast', modelOf(h)));
  expect(atCharger.schemer).toBeGreaterThan(2 * atGuard.schemer);
});

it.each([
  ['hothead', 'willBlast'],
  ['coward', 'willGuard'],
  ['schemer', 'willCharge'],
])('a %s mostly says %s, and the others never do', (speaker, line) => {
  const { [speaker]: own, ...others } = shares(
    (temperament, random) =>
      duelBot.talker.speak({ view: armed, seat: 0, temperament }, random).line === line,
  );
  expect(own).toBeGreaterThan(0.5);
  expect(Object.values(others)).toEqual([0, 0]);
});

it('as ghosts, a hothead wants revenge, a coward joins in, and a schemer picks on the leader', () => {
  const settings = { format: 'league', ghosts: true };
  const table = { seats: 5, settings, deals: [{ order: range(0, 4) }] };
  const round = (match, moves) =>
    Object.entries(moves).reduce(
      (before, [seat, move]) => act(before, Number(seat), { type: 'lock', move }),
      timeout(match),
    );
  // Seat 2 beats seat 3, who then has the bye. Seat 4 gains energy, and seat 1 has a ghost.
  const first = round(begin(duel, table), ['blast', 'charge', 'blast', 'charge']);
  const second = round(timeout(first), { 0: 'guard', 1: 'guard', 2: 'guard', 4: 'charge' });
  const seen = { ...duel.publicView(second.state), haunts: [1, null, null, null, null] };
  const random = randomStream(seedFrom(''));
  const victims = temperaments.map((each) => chooseVictim(seen, 3, [0, 1, 2, 4], each, random));
  expect(victims).toEqual([2, 1, 4]);
});
