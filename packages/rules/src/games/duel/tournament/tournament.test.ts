import { describe, expect, it } from 'vitest';
import {
  advance,
  allSeats,
  countdownOf,
  presetSettings,
  randomStream,
  range,
  type Seat,
  seatsWhere,
  seedFrom,
} from '../../../engine/index.ts';
import { simulate } from '../../../engine/simulate.ts';
import { expectEven } from '../../../testing/evenness.ts';
import { act, begin, refusalOf, skipTo, timeout } from '../../../testing/play.ts';
import { duelBot } from '../bot/index.ts';
import { coach, duel, duelIn, hasLocked, hauntOf, seatsOf, standings } from '../index.ts';
import { chanceOfWinning } from '../solver/equilibrium.ts';
import { drawBracket } from './bracket.ts';
import { drawLeague, pairStage, startLeague } from './league.ts';

const initials = { c: 'charge', g: 'guard', b: 'blast' };
const lock = (initial) => ({ type: 'lock', move: initials[initial] });
const viewOf = (match) => duel.publicView(match.state);

/** Seats in order, so that the first have the byes and neighbours meet. */
function knockout(seats: number, target = 1, ...tosses) {
  const deals = [{ order: allSeats(seats) }, ...tosses.map((toss) => ({ toss }))];
  return begin(duel, { seats, settings: { format: 'knockout', target }, deals });
}

/** Each round has an initial a seat, or a dot for no move. It stops in the last one's reveal. */
function play(from, ...rounds: string[]) {
  return rounds.reduce((before, round) => {
    const locked = [...round].reduce(
      (match, initial, seat) => (initial === '.' ? match : act(match, seat, lock(initial))),
      skipTo(before, 'choose'),
    );
    return skipTo(locked, 'reveal');
  }, from);
}

const times = (count, round) => Array(count).fill(round);
const outSeats = (match): Seat[] =>
  allSeats(match.header.seats).filter((seat) => duel.isOut(viewOf(match), seat));

it.each(range(3, 16))('the bracket for %i seats everyone once, and spreads its byes', (seats) => {
  const ties = drawBracket(allSeats(seats));
  const first = ties.filter(({ stage }) => stage === 0);
  expect(first.flatMap(seatsOf).toSorted((a, b) => a - b)).toEqual(allSeats(seats));
  const byes = seatsWhere(ties, ({ result }) => result !== null);
  expect(byes).toHaveLength(2 * first.length - seats);
  expect(byes.every((place) => seatsOf(first[place]).length === 1)).toBe(true);
  const inTopHalf = byes.filter((place) => place < first.length / 2).length;
  expect(inTopHalf).toBe(Math.ceil(byes.length / 2));
});

it('every seat is as likely to have the bye', () => {
  const byes = range(1, 900).map((seed) => {
    const match = begin(duel, { seats: 3, settings: { format: 'knockout' }, seed: `${seed}` });
    return match.state.ties[0].result.winner;
  });
  expectEven(byes, 3);
});

it('a stacked order must hold each seat once', () => {
  const table = { seats: 3, settings: { format: 'knockout' }, deals: [{ order: [0, 1, 1] }] };
  expect(() => begin(duel, table)).toThrow('deals.0: order must hold each seat once');
});

it('a pair who have locked wait for the other duels, and one bang reveals them all', () => {
  let match = skipTo(knockout(4), 'choose');
  for (const seat of [0, 1, 2]) match = act(match, seat, lock('c'));
  expect(viewOf(match)).toMatchObject({ phase: 'choose', locked: [true, true, true, false] });
  expect(viewOf(match).ties[0].duel.plays).toBeNull();
  const { events } = advance(match, { type: 'act', at: match.now, actor: 3, action: lock('g') });
  expect(events.at(-1).event).toEqual({
    type: 'volley',
    exchanges: [
      { seats: [0, 1], plays: [{ move: 'charge' }, { move: 'charge' }] },
      { seats: [2, 3], plays: [{ move: 'charge' }, { move: 'guard' }] },
    ],
  });
});

it('a finished duel’s players wait, and are not waited for', () => {
  const decided = play(knockout(4), 'cccc', 'bcgg');
  expect(outSeats(decided)).toEqual([]);
  const next = timeout(decided);
  expect(outSeats(next)).toEqual([0, 1]);
  expect(refusalOf(next, 0, lock('c'))).toBe('notDuelling');
  expect(viewOf(act(act(next, 2, lock('g')), 3, lock('g'))).phase).toBe('reveal');
});

it('winners meet afresh, and the score is the stages won through, a bye among them', () => {
  expect(outSeats(knockout(3))).toEqual([0]);
  const pairing = timeout(play(knockout(3), '.cc', '.cb'));
  expect(viewOf(pairing)).toMatchObject({ phase: 'pairing', stage: 1, round: 1 });
  expect(outSeats(pairing)).toEqual([1]);
  expect(refusalOf(timeout(pairing), 2, lock('b'))).toBe('needsEnergy');

  const { state } = timeout(play(pairing, 'c.c', 'c.b'));
  expect(duel.outcome(state)).toEqual({ winners: [2] });
  expect(duel.scores(state)).toEqual([1, 0, 2]);
});

it.each([
  ['hits', knockout(3, 3), ['.cc', '.bc', ...times(28, '.gc')], 1],
  ['energy', knockout(3), ['.gc', ...times(9, '.gg')], 2],
  ['toss', knockout(3, 1, 0), times(10, '.gg'), 1],
  ['toss', knockout(3, 3, 1), times(20, '...'), 2],
])('a duel that is stopped or drawn goes by %s', (by, match, rounds, winner) => {
  const before = play(match, ...rounds.slice(0, -1));
  expect(viewOf(before).ties[1].result).toBeNull();
  expect(viewOf(play(before, rounds.at(-1))).ties[1].result).toEqual({ winner, by });
});

it('the final has no limit of rounds', () => {
  const final = play(knockout(3), '.cc', '.cb', ...times(15, 'c.c'));
  expect(viewOf(timeout(final))).toMatchObject({ phase: 'choose', round: 16 });
});

it('a knock-out stays on show for longer than a plain round', () => {
  const shownFor = (match) => countdownOf(match).endsAt - match.now;
  const plain = play(knockout(4), 'cccc');
  expect(shownFor(play(plain, 'bcgg'))).toBeGreaterThan(shownFor(plain));
});

it('the coach can review every duel, once the whole knockout is over', () => {
  const final = play(knockout(3), '.cc', '.cb', 'c.c', 'c.b');
  expect(viewOf(final).ties[1].duel.history).toEqual([]);
  const view = viewOf(timeout(final));
  expect(coach(duelIn(view, view.ties[1]), 0).chances).toEqual([0.5, 0.5, 0]);
});

it('deeds name the seats of the table, and not the sides of a duel', () => {
  const exchanges = [
    { seats: [5, 2], plays: [{ move: 'charge' }, { move: 'blast', hit: true }] },
    { seats: [0, 7], plays: [{ move: 'blast' }, { move: 'guard' }] },
  ];
  const deeds = duel
    .deeds({ type: 'volley', exchanges })
    .map(({ kind, seat }) => `${kind} ${seat}`);
  expect(deeds).toEqual(['targeted 5', 'hit 2', 'fell 5', 'targeted 7', 'dodged 7']);
});

it('a `hard` bot follows its own duel, and wins most knockouts against four `random` ones', () => {
  const levels = ['random', 'random', 'random', 'hard', 'random'];
  const settings = { format: 'knockout' };
  const { wins } = simulate(duelBot, { levels, settings, matches: 30, seed: 'knockout' });
  expect(wins[3]).toBeGreaterThan(15);
});

function league(seats: number, settings = {}) {
  const deals = [{ order: allSeats(seats) }];
  return begin(duel, { seats, settings: { format: 'league', ...settings }, deals });
}

const tiesNow = (match) => viewOf(match).ties.filter(({ stage }) => stage === match.state.stage);
const pairsOf = (match) => tiesNow(match).map(seatsOf);
const ranking = ({ state }) => standings(state.ties, state.league).map(({ seat }) => seat);

/** The lower seat of each pair wins in the first round. It stops at the next stage's pairing. */
function lowerSeatsWin(from, stages = 1) {
  return range(1, stages).reduce((match) => {
    const round = Array(match.header.seats).fill('.');
    for (const pair of pairsOf(match).filter(({ length }) => length === 2)) {
      round[Math.min(...pair)] = 'b';
      round[Math.max(...pair)] = 'c';
    }
    return timeout(play(match, round.join('')));
  }, from);
}

describe('in a league', () => {
  it('the party preset is a plain duel for two, and a league for more', () => {
    const formats = [2, 3, 16].map((seats) => presetSettings(duel, 'party', seats).format);
    expect(formats).toEqual(['single', 'league', 'league']);
  });

  it('everyone starts with one energy, and one hit wins a heat', () => {
    expect(tiesNow(play(league(4), 'bccb')).map(({ result }) => result)).toEqual([
      { winner: 0, by: 'target' },
      { winner: 3, by: 'target' },
    ]);
  });

  it('winners meet winners in the next heat, and losers meet losers', () => {
    expect(pairsOf(lowerSeatsWin(league(8))).join(' ')).toBe('0,2 4,6 1,3 5,7');
  });

  it('the bye goes to the lowest who has had none, and counts as the slowest of wins', () => {
    const second = lowerSeatsWin(league(5));
    expect(ranking(second)).toEqual([0, 2, 4, 1, 3]);
    expect(pairsOf(second).at(-1)).toEqual([3]);
  });

  it('a quicker win ranks above a slower one', () => {
    expect(ranking(play(league(4), 'ggbc', 'bc..'))).toEqual([2, 0, 1, 3]);
  });

  it.each([3, 4, 5, 6, 7, 9, 16, 33, 64])(
    'each of %i plays in every heat, with no rematch and no second bye',
    (seats) => {
      const random = randomStream(seedFrom(`${seats}`));
      const rules = startLeague(allSeats(seats));
      let ties = drawLeague(rules);
      for (const stage of range(1, rules.heats)) {
        const heat = ties.filter((tie) => tie.stage === stage - 1);
        expect(heat.flatMap(seatsOf).toSorted((a, b) => a - b)).toEqual(allSeats(seats));
        const settled = (tie) => ({
          ...tie,
          duel: { round: random.int(1, 6) },
          result: { winner: random.pick(tie.seats), by: 'toss' },
        });
        ties = ties.map((tie) => (heat.includes(tie) && !tie.result ? settled(tie) : tie));
        ties = pairStage(ties, rules, stage);
      }
      const met = ties.filter(({ stage }) => stage < rules.heats).map(seatsOf);
      expect(new Set(met.map((pair) => pair.toSorted().join())).size).toBe(met.length);
    },
  );

  it('the best four play semi-finals, and meet someone new if they can', () => {
    const semis = lowerSeatsWin(league(8), 3);
    expect(ranking(semis).slice(0, 4)).toEqual([0, 1, 4, 5]);
    expect(pairsOf(semis).join(' ')).toBe('0,5 4,1');
    // The leader has met both the fourth and the third, and so meets the second.
    const sixteen = lowerSeatsWin(league(16), 3);
    expect(ranking(sixteen).slice(0, 4)).toEqual([0, 8, 1, 4]);
    expect(pairsOf(sixteen).join(' ')).toBe('0,8 4,1');
  });

  it('with four players the best two go straight to the final, which is to the target', () => {
    const final = lowerSeatsWin(league(4), 3);
    expect(pairsOf(final)).toEqual([[0, 1]]);
    expect(tiesNow(play(final, 'bc'))[0].result).toBeNull();
  });

  it('the champion scores most, then the other finalist, the semi-finalists and the rest', () => {
    const { state } = lowerSeatsWin(league(8, { target: 1 }), 5);
    expect(duel.outcome(state)).toEqual({ winners: [0] });
    expect(duel.scores(state)).toEqual([6, 5, 1, 1, 4, 4, 1, 0]);
  });

  it('a heat is stopped after six rounds, and goes to more energy, else to the quicker draw', () => {
    const last = skipTo(play(league(4), ...times(5, 'gggg')), 'choose');
    expect(duel.isRace(viewOf(last), lock('g'))).toBe(true);
    const ended = play(act(act(last, 3, lock('g')), 0, lock('g')), '.cg.');
    expect(tiesNow(ended).map(({ result }) => result)).toEqual([
      { winner: 1, by: 'energy' },
      { winner: 3, by: 'speed' },
    ]);
  });

  it('the final is stopped after ten rounds for each hit needed', () => {
    const final = play(lowerSeatsWin(league(4), 3), 'bc', ...times(29, 'gc'));
    expect(tiesNow(final)[0].result).toEqual({ winner: 0, by: 'hits' });
  });

  it('no bot waits half a minute', () => {
    const settings = presetSettings(duel, 'party', 5);
    const tally = simulate(duelBot, { levels: times(5, 'normal'), settings, matches: 1, seed: '' });
    expect(tally.longestWaitMs).toBeLessThan(30_000);
  });
});

describe('a large league', () => {
  const opened = (seats) => skipTo(league(seats, { ghosts: true }), 'choose');

  it('seats 64, where a knockout seats 16', () => {
    const most = (format) => duel.seats(duel.settings.parse({ format })).max;
    expect([most('league'), most('knockout'), duel.party.seats.max]).toEqual([64, 16, 64]);
  });

  it('has four heats above 16 players, and five above 32', () => {
    expect([16, 17, 32, 33, 64].map((seats) => league(seats).state.league.heats)).toEqual([
      3, 4, 4, 5, 5,
    ]);
  });

  it('changes one short row of its view for a lock or a haunting', () => {
    const before = viewOf(opened(63));
    const after = viewOf(act(act(opened(63), 41, lock('g')), 62, { type: 'haunt', target: 9 }));
    const { lockedRows, hauntRows } = before;
    expect(after).toEqual({
      ...before,
      lockedRows: lockedRows.with(5, lockedRows[5].with(1, true)),
      hauntRows: hauntRows.with(7, hauntRows[7].with(6, 9)),
    });
    expect(allSeats(63).filter((seat) => hasLocked(after, seat))).toEqual([41]);
    expect([hauntOf(after, 62), hauntOf(after, 61)]).toEqual([9, null]);
  });

  it('keeps the plain lists at 16', () => {
    const view = viewOf(opened(16));
    expect([view.locked.length, view.haunts.length]).toEqual([16, 16]);
    expect(Object.keys(view).filter((name) => name.endsWith('Rows'))).toEqual([]);
  });
});

describe('with ghosts', () => {
  const haunt = (target) => ({ type: 'haunt', target });
  const opened = (seats) => skipTo(league(seats, { ghosts: true }), 'choose');
  const energies = (match) => tiesNow(match)[0].duel.duellists.map(({ energy }) => energy);
  /** Seats 0 and 1 are still duelling, and 2, 3 and 4 are ghosts. */
  const threeGhosts = timeout(play(opened(5), 'ccbc'));

  it('whoever has a bye, has won, has lost or is out may haunt anyone who is duelling', () => {
    const targets = (match, seat) => duel.choices(viewOf(match), { move: null }, seat);
    for (const seat of [2, 3, 4]) expect(targets(threeGhosts, seat)).toEqual([haunt(0), haunt(1)]);
    const final = timeout(lowerSeatsWin(league(4, { ghosts: true }), 3));
    expect(targets(final, 3)).toEqual([haunt(0), haunt(1)]);
    const cup = begin(duel, { seats: 3, settings: { format: 'knockout', ghosts: true } });
    expect(targets(timeout(cup), cup.state.ties[0].result.winner)).toHaveLength(2);
  });

  it('nobody else haunts, and nobody else is haunted', () => {
    expect(refusalOf(threeGhosts, 0, haunt(1))).toBe('notAGhost');
    expect(refusalOf(threeGhosts, 2, haunt(3))).toBe('notHauntable');
    expect(refusalOf(act(threeGhosts, 2, haunt(0)), 2, haunt(0))).toBe('alreadyHaunting');
    expect(refusalOf(timeout(league(3)), 2, haunt(0))).toBe('notAGhost');
  });

  it('the round does not wait for a ghost', () => {
    expect(viewOf(act(act(opened(3), 0, lock('g')), 1, lock('g'))).phase).toBe('reveal');
  });

  it('the side with more ghosts takes one fright a round, however many they are', () => {
    const frightsAfter = (...targets) => {
      const match = targets.reduce((m, target, i) => act(m, 2 + i, haunt(target)), threeGhosts);
      return tiesNow(play(match, 'gg'))[0].frights;
    };
    expect(frightsAfter(1, 1, 1)).toEqual([0, 1]);
    expect(frightsAfter(0, 1, 0)).toEqual([1, 0]);
    expect(frightsAfter(0, 1)).toBeUndefined();
  });

  it('the third fright costs one energy, and the ghosts must choose again', () => {
    const twice = play(act(opened(3), 2, haunt(0)), 'cc', 'gg');
    expect(energies(twice)).toEqual([2, 2]);
    const spooked = play(twice, 'gg');
    expect(energies(spooked)).toEqual([1, 2]);
    expect(tiesNow(spooked)[0]).toMatchObject({ frights: [0, 0], spookedBy: [2] });
    expect(viewOf(spooked).haunts).toEqual([null, null, null]);
  });

  it('a ghost never takes the last energy, and strikes as soon as there is more', () => {
    const spared = play(act(opened(3), 2, haunt(0)), ...times(4, 'gg'));
    expect(energies(spared)).toEqual([1, 1]);
    expect(energies(play(spared, 'cc'))).toEqual([1, 2]);
  });

  it('a haunt that comes too late to spook anyone is no move', () => {
    const isIdleAfter = (rounds) =>
      duel.isIdleMove(viewOf(timeout(play(opened(3), ...times(rounds, 'gg')))), haunt(0), 2);
    expect([3, 4].map(isIdleAfter)).toEqual([false, true]);
  });

  it('the coach counts the energy that a duel began with, and what was dropped', () => {
    const { state } = play(act(opened(3), 2, haunt(0)), 'cc', 'gg', 'gg', 'gg');
    const { settings } = state.ties[0].duel;
    const position = { myEnergy: 1, rivalEnergy: 2, myHits: 0, rivalHits: 0 };
    expect(coach(state.ties[0].duel, 0).chances[3]).toBe(chanceOfWinning(position, settings));
  });
});
