import { describe, expect, it } from 'vitest';
import { bots, nextBotRemark } from './bots.ts';
import { gameIds, isAddressed, range, seedFrom } from './index.ts';
import { BotMatch } from './testing/bot-match.ts';

const seeds = range(1, 40).map((seed) => seedFrom(`${seed}`));
const remarksAt = (table) => table.log.filter(({ type }) => type === 'say');

describe.each(gameIds.filter((id) => bots[id].talker.chattiness > 0))('the bots of %s', (id) => {
  const { game } = bots[id];
  const seats = Math.min(game.seats(game.settings.parse({})).max, 8);
  const tables = seeds.slice(0, 4).map((seed) => {
    const table = new BotMatch(bots[id], Array(seats).fill('normal'), { seed });
    table.botsTalk = true;
    table.runTo('over');
    return table;
  });

  it('say the game’s own lines, to another seat where a line needs one', () => {
    for (const table of tables) {
      const lines = game.lines(game.publicView(table.match.state));
      for (const { seat, words } of remarksAt(table)) {
        expect(lines).toContain(words.line);
        expect(range(0, seats - 1).includes(words.to)).toBe(isAddressed(words.line));
        expect(words.to).not.toBe(seat);
      }
    }
  });

  it('speak sparingly, one at a time, and not once the match is over', () => {
    expect(tables.flatMap(remarksAt).length).toBeGreaterThan(tables.length);
    for (const table of tables) {
      const times = remarksAt(table).map(({ at }) => at);
      expect(times.length).toBeLessThan(table.match.now / 8_000);
      expect(times.filter((at, index) => at - times[index - 1] < 1_500)).toEqual([]);
      expect(game.outcome(table.match.state)).not.toBeNull();
      expect(nextBotRemark(table.driver, table.match)).toBeNull();
    }
  });
});

/** In how many of the seeds the last seat's first action passes a test, after the people's part. */
function count(id, lineup, header, setUp, test) {
  return seeds.filter((seed) => {
    const table = new BotMatch(bots[id], lineup, { seed, ...header });
    setUp(table);
    const before = table.actionsOf(lineup.length - 1).length;
    const fresh = () => table.actionsOf(lineup.length - 1).slice(before);
    table.runWhile(() => fresh().length === 0);
    return test(fresh()[0].action);
  }).length;
}

const aimsAt = (seat) => (action) => action.type === 'aim' && action.target === seat;
const amongThree = [null, null, null, 'normal'];

describe.each([
  ['heist', 'talk', { line: 'gangUpTo', to: 1 }, 1, 'more'],
  ['heist', 'talk', { line: 'truceTo', to: 3 }, 0, 'less'],
  ['cowboys', 'aim', { line: 'holdMirror' }, 0, 'less'],
  ['cowboys', 'aim', { line: 'comingForTo', to: 3 }, 0, 'more'],
  ['jiangju', 'draw', { line: 'moleTo', to: 1 }, 1, 'more'],
])('in %s, in the phase %s, %j', (id, phase, words, target, way) => {
  it(`makes a bot aim at seat ${target} ${way} often, and no more so for being repeated`, () => {
    const after = (times) => {
      const talk = (table) => {
        table.runTo(phase);
        for (const _ of range(1, times)) table.say(0, words);
      };
      return count(id, amongThree, {}, talk, aimsAt(target));
    };
    const change = after(1) - after(0);
    expect(way === 'more' ? change : -change).toBeGreaterThan(6);
    expect(after(5)).toBe(after(1));
  });
});

it('a bot that has aimed thinks again when it is offered a truce, and answers', () => {
  const table = new BotMatch(bots.heist, amongThree);
  table.runWhile(() => table.actionsOf(3).length < 2);
  const { aim } = table.match.state.robbers[3];
  const offeredAt = table.match.now;
  table.botsTalk = true;
  table.say(aim, { line: 'truceTo', to: 3 });
  table.runTo('bang');
  expect(table.match.state.robbers[3].aim).not.toBe(aim);
  const reply = remarksAt(table).find(({ seat }) => seat === 3);
  expect(reply.words).toEqual({ line: 'truceTo', to: aim });
  expect(reply.at).toBeGreaterThan(offeredAt);
});

it('a bot diplomat shoots by what it has been told', () => {
  const deals = [{ nations: ['france', 'france', 'france', 'russia'] }];
  const shotsAtZero = (line) => {
    const talk = (table) => {
      table.runTo('table');
      table.say(0, { line });
      table.runWhile(() => table.match.state.guns.every((gun) => !gun?.ready));
    };
    return count(
      'diplomats',
      [null, null, null, 'hard'],
      { deals },
      talk,
      ({ target }) => target === 0,
    );
  };
  expect(shotsAtZero('amGerman')).toBeGreaterThan(shotsAtZero('amFrench') + 20);
});

describe('in the Duel', () => {
  const lock = (move) => ({ type: 'lock', move });

  /** How often a bot guards against "I'm going to blast", after rounds of another promise. */
  function guards(level, earlier, words = { line: 'willBlast' }) {
    const play = (table) => {
      for (const line of earlier) {
        table.say(0, { line });
        table.act(0, lock('charge'));
        table.runTo('reveal');
        table.runTo('choose');
      }
      table.say(0, words);
    };
    const header = { settings: { target: 5, overcharge: 'optional' } };
    return count('duel', [null, level], header, play, ({ move }) => move === 'guard');
  }

  it('a bot believes someone who has kept their word, and not someone who has lied', () => {
    const [honest, lying] = ['willCharge', 'willGuard'].map((line) => guards('easy', [line, line]));
    expect(honest).toBeGreaterThan(lying + 6);
  });

  it('`perfect` is deaf, and every bot is deaf to chat', () => {
    const chat = { text: 'willBlast' };
    expect(guards('perfect', ['willCharge'])).toBe(guards('perfect', ['dareYou'], chat));
    expect(guards('easy', ['dareYou'], chat)).toBe(
      guards('easy', ['dareYou'], { line: 'dareYou' }),
    );
  });
});
