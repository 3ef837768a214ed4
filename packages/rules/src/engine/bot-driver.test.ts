import { expect, it } from 'vitest';
import { bots } from '../bots.ts';
import { BotMatch } from '../testing/bot-match.ts';
import { PATIENCE_MS, restoreBotDriver } from './bot-driver.ts';
import { range, seedFrom } from './index.ts';

const aim = (target) => ({ type: 'aim', target });

it.each([
  ['cowboys', 'aim', 'card'],
  ['jiangju', 'draw', 'drawn'],
])("in %s, a person's secret changes of aim move nothing that a bot does", (id, from, to) => {
  const [steady, restless] = [0, 30].map((changes) => {
    const table = new BotMatch(bots[id], [null, 'hard', 'normal', 'random']);
    table.runTo(from);
    table.act(0, aim(1));
    for (const change of range(1, changes)) table.act(0, aim(1 + (change % 3)), 90);
    table.runTo(to);
    return [1, 2, 3].flatMap((seat) => table.actionsOf(seat));
  });
  expect(steady.length).toBeGreaterThanOrEqual(6);
  expect(restless).toEqual(steady);
});

it("neither a rival's lock nor what was locked moves a bot's own", () => {
  const table = new BotMatch(bots.duel, [null, 'hard']);
  const planned = table.next;
  table.act(0, { type: 'lock', move: 'guard' }, 100);
  expect(table.next).toEqual(planned);
});

it('a bot takes as long with the ace as with the slowest card', () => {
  const [withAce, withFour] = [
    [2, 1, 3, 4],
    [2, 4, 3, 1],
  ].map(
    (cards) => new BotMatch(bots.heist, [null, 'hard', null, null], { deals: [{ cards }] }).next,
  );
  expect(withAce.actor).toBe(1);
  expect(withFour.at).toBe(withAce.at);
});

/** Wants to aim at whoever seat 0 aims at, or else to stay, and always takes a second. */
const fickle = {
  ...bots.heist,
  decide: ({ view }) => (view.robbers[0].aim === 2 ? aim(2) : { type: 'stay' }),
  delay: () => [1_000, 1_000],
};

it('a bot that changes its mind takes its time again', () => {
  const table = new BotMatch(fickle, [null, 'hard', null]);
  table.act(0, aim(2), 900);
  expect(table.next).toEqual({ type: 'act', at: 1_900, actor: 1, action: aim(2) });
});

it('a person who keeps changing its mind cannot starve a bot', () => {
  const table = new BotMatch(fickle, [null, 'hard', null]);
  for (const change of range(1, 20)) table.act(0, aim(1 + (change % 2)), 300);
  expect(table.actionsOf(1)[0].at).toBe(1_000 + PATIENCE_MS);
});

it('a slow bot still beats the countdown', () => {
  const slow = { ...bots.duel, delay: () => [60_000, 60_000] };
  const table = new BotMatch(slow, [null, 'easy'], { tempo: { pace: 'quick', narrator: 'human' } });
  expect(table.next).toMatchObject({ type: 'act', at: 7_200 });
});

it('a bot that takes over a seat has learnt what that seat heard, and carries on', () => {
  const table = new BotMatch(bots.duel, [null, 'rhythm'], { settings: { target: 5 } });
  table.runWhile(() => table.match.state.round < 6);
  table.driver = restoreBotDriver(bots.duel, ['hard', 'rhythm'], table.match.header, table.log);
  expect(table.driver.minds[0].memory.counts['armed true']).toEqual({ blast: 2 });
  table.runTo('over');
  expect(bots.duel.game.outcome(table.match.state)).toEqual({ winners: [0] });
});

it('each seat and each match has dice of its own', () => {
  const times = ['a', 'b'].flatMap((text) => {
    const { driver } = new BotMatch(bots.duel, ['easy', 'easy'], { seed: seedFrom(text) });
    return driver.minds.map(({ plan }) => plan.at);
  });
  expect(new Set(times).size).toBe(4);
});
