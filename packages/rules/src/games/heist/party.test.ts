import { describe, expect, it } from 'vitest';
import { nextDeadline, presetSettings, range, seedFrom } from '../../engine/index.ts';
import { dealTemperaments } from '../../engine/temperament.ts';
import { BotMatch } from '../../testing/bot-match.ts';
import { act, begin, refusalOf, skipTo, timeout, wait } from '../../testing/play.ts';
import { heistBot } from './bot/index.ts';
import { heist, takings } from './index.ts';

const aim = (target) => ({ type: 'aim', target });
const haunt = (target) => ({ type: 'haunt', target });

function play(match, ...moves) {
  return moves.reduce((before, [seat, action]) => act(before, seat, action), match);
}

function nextRound(match) {
  return skipTo(skipTo(match, 'payout'), 'talk');
}

function gains(match) {
  const before = heist.scores(match.state);
  return heist.scores(skipTo(match, 'payout').state).map((notes, seat) => notes - before[seat]);
}

describe('a growing haul', () => {
  it('adds two notes for each seat, times the number of the round', () => {
    const first = begin(heist, { seats: 13, settings: { growingHaul: true } });
    expect([first.state.haul, nextRound(first).state.haul]).toEqual([38, 64]);
  });

  it('adds to a mastermind’s job too', () => {
    const match = begin(heist, { seats: 4, settings: { growingHaul: true, haul: 'mastermind' } });
    expect(act(match, 0, { type: 'plan', notes: 1 }).state.pot).toBe(9);
  });
});

describe('odd notes', () => {
  const table = { seats: 6, settings: { oddNotes: true }, deals: [{ cards: [1, 2, 3, 4, 5, 6] }] };

  it('go to the survivor who fired first', () => {
    expect(gains(play(begin(heist, table), [4, aim(0)], [2, aim(0)]))).toEqual([0, 2, 4, 2, 2, 2]);
  });

  it('stay in the pot if no survivor fired', () => {
    const five = { seats: 5, settings: table.settings };
    expect(skipTo(begin(heist, five), 'payout').state.pot).toBe(2);
  });

  it('stay in the pot if two fired first together', () => {
    const hands = range(1, 6).map((seat) =>
      range(1, 4).map((card) => (seat < 3 ? card : card + 4)),
    );
    const settings = { oddNotes: true, cards: 'hand-early' };
    const talk = skipTo(begin(heist, { seats: 6, settings, deals: [{ hands }] }), 'talk');
    expect(gains(play(talk, [0, aim(5)], [1, aim(5)]))).toEqual([2, 2, 2, 2, 2, 0]);
  });
});

describe('quick calls', () => {
  function count(quickCalls) {
    const table = { seats: 5, settings: { quickCalls }, deals: [{ cards: [1, 2, 3, 4, 5] }] };
    let match = skipTo(play(begin(heist, table), [1, aim(2)], [2, aim(0)], [3, aim(1)]), 'call');
    const numbers = [];
    for (; match.state.phase.name === 'call'; match = timeout(match))
      numbers.push(match.state.phase.number);
    return { numbers, scores: heist.scores(match.state) };
  }

  it('pass over the holstered and the fallen, and change no result', () => {
    expect(count(false)).toEqual({ numbers: [1, 2, 3, 4, 5], scores: [4, 0, 0, 4, 4] });
    expect(count(true)).toEqual({ numbers: [2, 4], scores: [4, 0, 0, 4, 4] });
  });
});

describe('a ghost', () => {
  /** The second round, which seat 1 sits out. */
  function wounded(settings = { ghosts: true }) {
    return nextRound(act(begin(heist, { seats: 4, settings }), 0, aim(1)));
  }

  it('takes one note from the share of the robber that it haunts last', () => {
    expect(gains(play(wounded(), [1, haunt(2)], [1, haunt(0)]))).toEqual([3, 1, 4, 4]);
  });

  it('gets nothing from a robber who is shot', () => {
    expect(gains(play(wounded(), [1, haunt(0)], [2, aim(0)]))).toEqual([0, 0, 6, 6]);
  });

  it('may choose again when its robber flees', () => {
    const match = play(wounded(), [1, haunt(0)], [0, { type: 'flee' }]);
    expect(match.state.robbers[1].haunting).toBeNull();
    expect(gains(act(match, 1, haunt(2)))).toEqual([0, 1, 5, 6]);
  });

  it('gets nothing where the ghosts together would take over half of a share', () => {
    const robbers = [null, 0, 0].map((haunting) => ({ haunting }));
    expect(takings(robbers, [4, 0, 0])).toEqual([2, 1, 1]);
    expect(takings(robbers, [3, 0, 0])).toEqual([3, 0, 0]);
  });

  it('is one of the wounded, and haunts only those in the warehouse, during the talk', () => {
    const match = act(wounded(), 3, { type: 'flee' });
    expect([
      refusalOf(match, 0, haunt(2)),
      refusalOf(match, 3, haunt(2)),
      refusalOf(wounded({}), 1, haunt(2)),
      refusalOf(match, 1, haunt(3)),
      refusalOf(timeout(match), 1, haunt(2)),
    ]).toEqual(['notGhost', 'notGhost', 'notGhost', 'targetAbsent', 'notNow']);
  });

  it('haunts the rest of a showdown in which it was shot', () => {
    const first = begin(heist, { seats: 3, settings: { ghosts: true, showdown: true } });
    const showdown = skipTo(timeout(act(first, 0, aim(1))), 'talk');
    expect(refusalOf(showdown, 1, haunt(0))).toBeNull();
  });

  it('is waited for until 5 s into the talk at most, and cancels nobody’s stay', () => {
    const match = play(wounded(), ...[0, 2, 3].map((seat) => [seat, { type: 'stay' }]));
    expect(nextDeadline(match).at - match.now).toBe(5_000);
    expect(nextDeadline(act(match, 1, haunt(0))).at - match.now).toBe(1_200);
    const late = act(wait(match, 4_000), 1, haunt(0));
    expect(nextDeadline(late).at - late.now).toBe(1_200);
  });
});

describe('bots at a party', { tags: ['long'] }, () => {
  /** All that the bots did and said in some matches for six, each entry with its temperament. */
  function watch(settings) {
    return range(1, 12).flatMap((seed) => {
      const table = new BotMatch(heistBot, Array(6).fill('normal'), {
        settings,
        seed: seedFrom(`${seed}`),
      });
      table.botsTalk = true;
      table.runTo('over');
      const kinds = dealTemperaments(table.match.header);
      return table.log.map(({ actor, seat, action, words }) => ({
        kind: kinds?.[actor ?? seat],
        what: action?.type ?? words?.line,
      }));
    });
  }
  const party = presetSettings(heist, 'party', 6);
  const count = (log, what, kind) =>
    log.filter((each) => each.what === what && (!kind || each.kind === kind)).length;

  it('flee less than half as often with temperaments as without', () => {
    expect(count(watch(party), 'flee')).toBeLessThan(
      count(watch({ ...party, temperaments: false }), 'flee') / 2,
    );
  });

  it('show their temperaments in nerve and in talk, and all haunt', () => {
    const log = watch(party);
    expect(count(log, 'flee', 'hothead')).toBe(0);
    expect(count(log, 'flee', 'coward')).toBeGreaterThan(5 * count(log, 'flee', 'schemer'));
    for (const [kind, line] of [
      ['hothead', 'holdAce'],
      ['coward', 'gunsDown'],
      ['schemer', 'gangUpTo'],
    ]) {
      expect(count(log, line, kind)).toBeGreaterThan(5);
      expect(count(log, line, kind)).toBe(count(log, line));
      expect(count(log, 'haunt', kind)).toBeGreaterThan(5);
    }
  });
});
