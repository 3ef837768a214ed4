import { describe, expect, it } from 'vitest';
import { parseScript, playScript, range } from '../../engine/index.ts';
import { namedCases } from '../../testing/cases.ts';
import { expectEven } from '../../testing/evenness.ts';
import { act, begin, refusalOf, skipTo, timeout, wait } from '../../testing/play.ts';
import cases from './cases.jsonl?raw';
import { diplomats, gunOf, judge, nations } from './index.ts';

namedCases(diplomats, cases);

const [russia, france, germany, america] = nations;
const grab = { type: 'grab' };
const view = (match) => diplomats.publicView(match.state);
const shown = (match) => view(match).diplomats.map(({ nation }) => nation);

function table(dealt = nations, settings = {}) {
  return skipTo(begin(diplomats, { seats: 4, settings, deals: [{ nations: dealt }] }), 'table');
}

function kill(match, seat, target) {
  return act(wait(act(match, seat, grab), 2_000), seat, { type: 'shoot', target });
}

it('no gun can be taken while the players look at their cards', () => {
  expect(refusalOf(begin(diplomats, { seats: 4 }), 0, grab)).toBe('notNow');
});

it('a gun is seen to be reached for, ready and returned, each at its exact time', () => {
  const grabbed = act(table(), 0, grab);
  const gunAt = (ms) => view(wait(grabbed, ms)).guns[0];
  expect([1_999, 2_000, 7_999].map((ms) => gunAt(ms).ready)).toEqual([false, true, true]);
  expect(gunAt(8_000)).toBeNull();
  expect(refusalOf(wait(grabbed, 10_999), 0, grab)).toBe('resting');
  expect(refusalOf(wait(grabbed, 11_000), 0, grab)).toBeNull();
});

it("a counter's card stays hidden until the gun goes back, and it cannot be countered", () => {
  const countered = act(act(table(), 0, grab), 1, { type: 'counter', target: 0 });
  const alone = act(countered, 0, { type: 'drop' });
  expect(refusalOf(alone, 2, { type: 'counter', target: 1 })).toBe('nothingToCounter');
  expect(shown(wait(alone, 7_999))).toEqual([russia, null, null, null]);
  expect(shown(wait(alone, 8_000))).toEqual([russia, france, null, null]);
});

it("nothing within a round makes another player's tap stale", () => {
  const start = table();
  const later = wait(kill(act(start, 1, { type: 'offer', on: true }), 0, 2), 20_000);
  expect(later.state.turn).toBe(start.state.turn);
});

it('the last shot has its beat before the other cards and the verdict are shown', () => {
  const stopRound = kill(table(), 2, 1);
  expect(view(stopRound).phase).toEqual({ name: 'hush', cause: 'kill' });
  expect(shown(stopRound)).toEqual([null, france, germany, null]);
  expect(diplomats.scores(stopRound.state)).toEqual([0, 0, 0, 0]);
  expect(shown(timeout(stopRound))).toEqual(nations);
  expect(diplomats.scores(timeout(stopRound).state)).toEqual([0, 1, 0, 0]);
});

it.each([
  [nations, '2>1', 'germanAlive diedFirst foreignerAlive germanAlive'],
  [nations, '3>0 3>2', 'americanAlive survivedWithAmerica foreignerAlive russiansDiedFirst'],
  [nations, '3>2', 'americanAlive bothPartnersAlive foreignerAlive russianAlive'],
  [nations, '2>0 2>1 2>3', 'germanAlive diedTooLate foreignersDead germanAlive'],
  [
    nations,
    '1>2 1>0 1>3',
    'germansAndAmericansDead noPartner foreignerAlive germansThenRussiansDead',
  ],
  [
    [france, france, france, america],
    '0>1',
    'shotAlly diedFirst compatriotDiedFirst germansThenRussiansDead',
  ],
])('with %j, the kills %s give each player a reason', (dealt, story, reasons) => {
  const kills = story.split(' ').map(([by, , at]) => ({ by: Number(by), at: Number(at) }));
  const verdicts = judge({ nations: dealt, kills });
  expect(verdicts.map(({ reason }) => reason)).toEqual(reasons.split(' '));
});

it('a goal that was met but never checked wins nothing when time runs out', () => {
  const { phase } = view(timeout(wait(table([russia, russia, france, france]), 180_000)));
  expect(phase.ending).toBe('time');
  expect(phase.verdicts).toEqual(Array(4).fill({ won: false, reason: 'neverChecked' }));
});

it("a script's wait stops at the end of a round", () => {
  const steps = [{ type: 'wait', ms: 1_000_000 }];
  const { match } = playScript(diplomats, parseScript({ game: 'diplomats', seats: 4, steps }));
  expect([view(match).round, match.now]).toEqual([2, 180_000]);
});

it.each(['full', 'one-each'])('the %s deck gives every seat each nation equally often', (deck) => {
  const tables = range(1, 1_200).map(
    (seed) => begin(diplomats, { seats: 4, settings: { deck }, seed: `${seed}` }).state.diplomats,
  );
  for (const seat of range(0, 3))
    expectEven(
      tables.map((dealt) => dealt[seat].nation),
      4,
    );
  const repeats = tables.some((dealt) => new Set(dealt.map(({ nation }) => nation)).size < 4);
  expect(repeats).toBe(deck === 'full');
});

it('the table is told why a gun went back, for as long as its holder must wait', () => {
  const why = (match) => view(match).diplomats.map(({ restsAfter }) => restsAfter);
  const armed = act(act(table(), 0, grab), 2, grab);
  const shot = act(wait(armed, 2_000), 0, { type: 'shoot', target: 2 });
  expect(why(shot)).toEqual(['fired', null, 'died', null]);
  expect(why(wait(shot, 3_000))).toEqual([null, null, null, null]);
  expect(why(wait(armed, 8_000))).toEqual(['heldTooLong', null, 'heldTooLong', null]);
  expect(why(act(armed, 0, { type: 'drop' }))).toEqual(['dropped', null, null, null]);
});

describe('with ghosts', () => {
  const haunt = (target) => ({ type: 'haunt', target });
  /** Russia has shot Germany, which wins nothing yet. */
  const afterKill = (ghosts = true) => kill(table(nations, { ghosts }), 0, 2);
  const drawTime = (match, seat, action) => {
    const { takenAt, readyAt } = gunOf(view(act(match, seat, action)).guns, seat);
    return readyAt - takenAt;
  };

  it('only the dead may haunt, and only the living', () => {
    expect(refusalOf(afterKill(false), 2, haunt(0))).toBe('dead');
    expect(refusalOf(afterKill(), 1, haunt(0))).toBe('notAGhost');
    expect(refusalOf(afterKill(), 2, haunt(2))).toBe('targetAbsent');
  });

  it('a haunted hand is half a second slower to grab or to counter', () => {
    const haunted = act(afterKill(), 2, haunt(1));
    expect([1, 3].map((seat) => drawTime(haunted, seat, grab))).toEqual([2_500, 2_000]);
    expect(drawTime(act(haunted, 3, grab), 1, { type: 'counter', target: 3 })).toBe(1_500);
  });

  it('a haunting does not slow a gun that is already taken', () => {
    const late = act(act(afterKill(), 1, grab), 2, haunt(1));
    expect(view(wait(late, 2_000)).guns[0].ready).toBe(true);
  });

  it('a ghost haunts one diplomat at a time, until that one dies', () => {
    const moved = act(act(afterKill(), 2, haunt(3)), 2, haunt(1));
    expect(drawTime(moved, 3, grab)).toBe(2_000);
    expect(view(kill(moved, 3, 1)).diplomats[2].haunts).toBeNull();
  });
});

describe('with overtime', () => {
  const oneRound = (dealt) => table(dealt, { rounds: 1, overtime: true });

  it('the match ends on time if someone leads alone', () => {
    const over = skipTo(kill(oneRound(nations), 0, 1), 'over');
    expect([view(over).round, diplomats.outcome(over.state).winners]).toEqual([1, [1]]);
  });

  it('a shared lead brings another round', () => {
    const shared = skipTo(kill(oneRound([russia, russia, russia, germany]), 0, 3), 'verdict');
    expect(view(timeout(shared))).toMatchObject({ round: 2, phase: { name: 'look' } });
  });

  it('there are at most four extra rounds', () => {
    expect(view(skipTo(oneRound(nations), 'over')).round).toBe(5);
  });
});
