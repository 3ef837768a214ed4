import { describe, expect, it } from 'vitest';
import { diplomats } from '../games/diplomats/index.ts';
import { heist } from '../games/heist/index.ts';
import {
  allSeats,
  games,
  NO_STORY,
  partySettings,
  randomStream,
  range,
  replayFrames,
  rulesAt,
  runScript,
  seedFrom,
  storyAfterStep,
} from '../index.ts';
import { expectEven } from '../testing/evenness.ts';
import { guess } from '../testing/guess.ts';
import { act, begin, noticedBy, refusalOf, timeout, wait } from '../testing/play.ts';
import { playOut, randomEntry } from '../testing/playout.ts';
import { contendersOf, lastInAfter } from './contenders.ts';
import { withSuddenDeath } from './index.ts';

const tempo = { pace: 'normal', narrator: 'automatic' };
const toy = {
  ...guess,
  settings: guess.settings.extend(partySettings),
  seats: () => ({ min: 2, max: 16 }),
};

/** A match in which these seats guessed right, as it ends. `draws` are the tiebreak's deals. */
function ended(seats, winners, { draws, game = toy, seed, suddenDeath = true } = {}) {
  const settings = { rounds: 1, suddenDeath };
  const deals = [{ number: 1 }, ...(draws ?? [])];
  const match = begin(withSuddenDeath(game), { seats, settings, deals, seed });
  return timeout(winners.reduce((m, seat) => act(m, seat, { type: 'guess', number: 1 }), match));
}

const hat = (target) => ({ type: 'tiebreak', target });
const viewOf = ({ game, state }) => game.publicView(state).tiebreak;
const winnersOf = ({ game, state }) => game.outcome(state)?.winners;

/** Seats 0 to 2 of four have tied, and seat 0 has hidden the prize under seat 1's hat. */
const hidden = (draws = []) =>
  act(timeout(ended(4, [0, 1, 2], { draws: [0, ...draws] })), 0, hat(1));
const aimed = (one, two, draws) => act(act(hidden(draws), 1, hat(one)), 2, hat(two));
const ROUND_END_MS = 8_000;

describe('who goes to a tiebreak', () => {
  it('those who share the win do', () => {
    const match = ended(4, [1, 3]);
    expect(winnersOf(match)).toBeUndefined();
    expect(viewOf(match).contenders).toEqual([1, 3]);
  });

  it('nobody does if one player wins, or a team, or the setting is off', () => {
    expect(winnersOf(ended(3, [2]))).toEqual([2]);
    expect(winnersOf(ended(3, [0, 2], { game: { ...toy, isTeamWin: () => true } }))).toEqual([
      0, 2,
    ]);
    expect(winnersOf(ended(3, [0, 2], { suddenDeath: false }))).toEqual([0, 2]);
  });

  it('with no winner, those with the best score do, and one alone wins unopposed', () => {
    const scoring = (scores) => ({ game: { ...toy, scores: () => scores } });
    expect(viewOf(ended(3, [], scoring([2, 0, 2]))).contenders).toEqual([0, 2]);
    expect(winnersOf(ended(3, [], scoring([1, 2, 0])))).toEqual([1]);
  });

  it('of those, only the last to fall do, and falls with no decision between them count as one', () => {
    const game = {
      deadlines: ({ kind }) => [{ kind }],
      publicView: (state) => state,
      isOut: ({ out }, seat) => out.includes(seat),
      scores: () => [0, 0, 0, 0],
      outcome: () => ({ winners: [] }),
    };
    const lastIn = [
      { kind: 'wait', out: [0] },
      { kind: 'beat', out: [0, 1] },
      { kind: 'wait', out: [0, 1, 2] },
    ].reduce((before, state) => lastInAfter(game, state, before), allSeats(4));
    expect(contendersOf(game, {}, lastIn)).toEqual([1, 2, 3]);
  });
});

describe('a round', () => {
  it('is won by the one seeker who hits the hat with the prize, even their own', () => {
    expect(winnersOf(wait(aimed(0, 1), ROUND_END_MS))).toEqual([2]);
    expect(winnersOf(wait(aimed(1, 2), ROUND_END_MS))).toEqual([1]);
  });

  it('is won by the hider if all miss', () => {
    expect(winnersOf(wait(aimed(0, 2), ROUND_END_MS))).toEqual([0]);
  });

  it('is played again, by the finders alone, if there are several', () => {
    const again = viewOf(wait(aimed(1, 1, [2]), ROUND_END_MS));
    expect(again).toMatchObject({ round: 2, contenders: [1, 2], hider: 2, aims: [] });
  });

  it('counts three once all have aimed, and an aim may change until then', () => {
    const counting = wait(aimed(0, 2), 2_999);
    expect(counting.state.turn).toBe(hidden().state.turn);
    const fired = wait(act(counting, 2, hat(1)), 1);
    expect(viewOf(fired).phase).toEqual({ name: 'bang', prize: 1, survivors: [2] });
  });

  it('deals a seeker who has not aimed a hat that no gun is on', () => {
    for (const seed of range(1, 10)) {
      const aiming = timeout(timeout(ended(3, [0, 1, 2], { draws: [0], seed: `${seed}` })));
      const [first, second] = viewOf(timeout(act(aiming, 1, hat(2)))).aims;
      expect([first.at, second.at === 2]).toEqual([2, false]);
    }
  });

  it('takes no move from an onlooker, none out of turn, and none of the game’s own', () => {
    const match = hidden();
    expect(refusalOf(match, 3, hat(1))).toBe('notNow');
    expect(refusalOf(match, 0, hat(2))).toBe('notNow');
    expect(refusalOf(match, 1, hat(3))).toBe('badAction');
    expect(refusalOf(match, 1, { type: 'guess', number: 1 })).toBe('notNow');
    expect(
      allSeats(4).filter((seat) => match.game.isOut(match.game.publicView(match.state), seat)),
    ).toEqual([3]);
  });

  it('shows nobody but the hider where the prize is', () => {
    const hiding = timeout(ended(4, [0, 1, 2], { draws: [0] }));
    for (const viewer of [1, 3, null]) {
      expect(noticedBy(viewer, hiding, 0, hat(1))).toEqual(noticedBy(viewer, hiding, 0, hat(2)));
    }
    expect(noticedBy(0, hiding, 0, hat(2)).mine.tiebreak).toEqual({ prize: 2 });
  });
});

it.each([2, 16])('%i who never tap have one winner in 21 s, and an equal chance', (seats) => {
  const winners = range(1, 15 * seats).flatMap((seed) =>
    winnersOf(wait(ended(seats, allSeats(seats), { seed: `${seed}` }), 21_000)),
  );
  expect(winners).toHaveLength(15 * seats);
  expectEven(winners, seats);
});

it('a script can stack its draws, and the scores stay the game’s own', () => {
  const steps = [
    { type: 'timeout' },
    { seat: 3, ...hat(0) },
    ...[0, 1, 2].map((seat) => ({ seat, ...hat(seat) })),
    { type: 'timeout' },
  ];
  const deals = [{ nations: ['russia', 'france', 'germany', 'america'] }, 3];
  const settings = { rounds: 1, suddenDeath: true };
  const result = runScript({ game: 'diplomats', seats: 4, settings, deals, steps });
  expect(result).toEqual({ over: true, winners: [0], scores: [0, 0, 0, 0], refused: [] });
});

it('an earlier version of a game has it too', () => {
  let match = begin(rulesAt(games.heist, 1), {
    seats: 3,
    settings: { rounds: 1, suddenDeath: true },
  });
  for (let skipped = 0; skipped < 20 && !viewOf(match); skipped++) match = timeout(match);
  expect(viewOf(match).contenders).toEqual([0, 1, 2]);
});

it.each([heist, diplomats])('with the setting off, $id is just as it is unwrapped', (game) => {
  const header = { seats: 4, settings: { rounds: 1 }, tempo, seed: seedFrom('off') };
  const random = randomStream(header.seed);
  const { log } = playOut(game, header, (match) => randomEntry(match, random));
  const told = (rules) => {
    let story = NO_STORY;
    return replayFrames(rules, header, log).frames.map((frame) => {
      const { state } = frame.match;
      story = storyAfterStep(story, frame);
      return [state, rules.publicView(state), rules.privateView(state, 0), frame.events, story];
    });
  };
  expect(told(games[game.id])).toStrictEqual(told(game));
  expect(refusalOf(begin(games[game.id], { seats: 4 }), 0, hat(1))).toBe('badAction');
});
