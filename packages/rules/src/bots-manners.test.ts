import { describe, expect, it } from 'vitest';
import { bots } from './bots.ts';
import { range, seedFrom } from './index.ts';
import { BotMatch } from './testing/bot-match.ts';

const seeds = range(1, 20).map((seed) => seedFrom(`${seed}`));
const untimed = { pace: 'untimed', narrator: 'automatic' };
const aim = (target) => ({ type: 'aim', target });
const typesOf = (table, seat) => table.actionsOf(seat).map(({ action }) => action.type);

describe('in The Heist', () => {
  it('bots stop aiming and say `stay`, so that the talk ends when the one person is done', () => {
    for (const seed of seeds) {
      const lineup = [null, 'hard', 'hard', 'normal', 'easy', 'random'];
      const table = new BotMatch(bots.heist, lineup, { seed, tempo: untimed });
      table.runTo('bang');
      expect(table.match.state.phase.name).toBe('talk');
      expect(table.match.now).toBeLessThan(35_000);
      const waitedFor = table.match.state.robbers.filter(
        (one) => one.standing === 'in' && !one.staying,
      );
      expect(waitedFor).toEqual([table.match.state.robbers[0]]);
    }
  });

  it('a bot with a slow card and three guns on it threatens back, and mostly flees at the warning', () => {
    const endings = seeds.map((seed) => {
      const deals = [{ cards: [1, 2, 3, 4] }];
      const table = new BotMatch(bots.heist, [null, null, null, 'normal'], { seed, deals });
      for (const seat of [0, 1, 2]) table.act(seat, aim(3));
      table.act('narrator', { type: 'warn' }, 15_000);
      table.runTo('bang');
      return typesOf(table, 3).join(' ');
    });
    expect(endings.filter((types) => types === 'aim stay flee').length).toBeGreaterThan(12);
  });

  it('a bot turns its gun on whoever shot it', () => {
    const avenged = seeds.filter((seed) => {
      const deals = [{ cards: [2, 3, 1, 4] }];
      const table = new BotMatch(bots.heist, [null, null, null, 'normal'], { seed, deals });
      table.act(2, aim(3));
      table.act('narrator', { type: 'bang' });
      table.runWhile(() => table.actionsOf(3).length === 0);
      return table.actionsOf(3)[0].action.target === 2;
    });
    expect(avenged.length).toBeGreaterThan(16);
  });

  it('in a showdown a bot takes a fair share, and answers a mean one with its own', () => {
    const [fair, mean] = [
      [4, 4, 4],
      [6, 5, 1],
    ].map((shares) => {
      const table = new BotMatch(bots.heist, [null, null, 'hard'], {
        settings: { showdown: true },
      });
      table.act('narrator', { type: 'bang' });
      table.runWhile(() => table.match.state.miniRound === 0);
      table.act(0, { type: 'propose', shares });
      table.runWhile(() => table.actionsOf(2).length < 2);
      return table.actionsOf(2)[1].action;
    });
    expect(fair).toEqual({ type: 'accept', proposal: 1 });
    expect(mean).toEqual({ type: 'propose', shares: [4, 4, 4] });
  });
});

it('in Diplomatic Deathmatch, a person has 7 s to talk, and wins the race with a counter within 1.5 s', () => {
  for (const seed of seeds) {
    const table = new BotMatch(bots.diplomats, [null, null, null, 'hard'], { seed });
    table.runTo('table');
    const opened = table.match.now;
    table.runWhile(() => table.match.state.guns.every((gun) => gun === null));
    expect(table.match.now - opened).toBeGreaterThanOrEqual(7_000);
    table.act(0, { type: 'counter', target: 3 }, 1_500);
    table.act(0, { type: 'shoot', target: 3 }, 1_350);
    expect(table.match.state.kills).toEqual([{ by: 0, at: 3 }]);
  }
});

it("on Jiāngjú's shared track, a person has at least 5 s before each move of a bot", () => {
  let moves = 0;
  for (const seed of seeds) {
    const table = new BotMatch(bots.jiangju, [null, 'hard', 'easy', 'random'], { seed });
    table.runTo('standoff');
    let track = 0;
    let since = table.match.now;
    table.runWhile(() => {
      const { now, state } = table.match;
      if (state.players[0].track === track) return true;
      expect(now - since).toBeGreaterThanOrEqual(5_000);
      [track, since] = [state.players[0].track, now];
      moves += Number(table.log.at(-1).type === 'act');
      return true;
    });
  }
  expect(moves).toBeGreaterThan(20);
});

it('in the Duel, two `rhythm` bots end in a draw', () => {
  const table = new BotMatch(bots.duel, ['rhythm', 'rhythm']);
  table.runTo('over');
  expect(bots.duel.game.outcome(table.match.state)).toEqual({ winners: [] });
});
