import { describe, expect, it } from 'vitest';
import {
  advance,
  countdownOf,
  nextDeadline,
  range,
  seedFrom,
  startMatch,
} from '../../engine/index.ts';
import { namedCases } from '../../testing/cases.ts';
import { noticedBy, refusalOf, timeout } from '../../testing/play.ts';
import cases from './cases.jsonl?raw';
import { heist } from './index.ts';

namedCases(heist, cases);

function begin({ seed = '', narrator = 'automatic', settings = {} } = {}) {
  const tempo = { pace: 'normal', narrator };
  return startMatch(heist, { seats: 3, settings, seed: seedFrom(seed), tempo }).match;
}

function act(match, actor, action, at = match.now) {
  return advance(match, { type: 'act', at, actor, action }).match;
}

function nextCall(match) {
  return advance(match, { type: 'expire', at: nextDeadline(match).at }).match;
}

describe('the automatic narrator', () => {
  const talks = range(1, 200).map((seed) => begin({ seed: `${seed}` }));

  it('picks a moment 35 to 75 s into the talk, and tells nobody', () => {
    for (const match of talks) {
      expect(nextDeadline(match).at).toBeGreaterThanOrEqual(35_000);
      expect(nextDeadline(match).at).toBeLessThanOrEqual(75_000);
      expect(countdownOf(match).endsAt).toBeNull();
    }
  });

  it('usually warns, 2 to 5 s before the bang, and sometimes does not', () => {
    const warned = talks.map(nextCall).filter(({ state }) => state.phase.name === 'talk');
    expect(warned.length).toBeGreaterThan(talks.length / 2);
    expect(warned.length).toBeLessThan(talks.length);
    for (const match of warned) {
      expect(countdownOf(match).endsAt).toBeNull();
      expect(nextDeadline(match).at - match.now).toBeGreaterThanOrEqual(2_000);
      expect(nextDeadline(match).at - match.now).toBeLessThanOrEqual(5_000);
    }
  });

  it('holds off while aims change, but calls by 90 s', () => {
    let match = begin();
    for (let second = 1; second < 85; second++) {
      match = act(match, 0, { type: 'aim', target: 1 + (second % 2) }, second * 1_000);
    }
    expect(heist.publicView(match.state).phase).toMatchObject({ name: 'talk', warned: false });
    const late = advance(match, { type: 'expire', at: 90_000 }).match;
    expect(late.state.phase.name).toBe('bang');
  });

  it('calls early once all have stayed, unless an aim then changes', () => {
    const stayed = [0, 1, 2].reduce((match, seat) => act(match, seat, { type: 'stay' }), begin());
    expect(nextDeadline(stayed).at).toBeLessThan(2_000);
    const aimed = act(stayed, 0, { type: 'aim', target: 1 });
    expect(nextDeadline(aimed).at).toBeGreaterThanOrEqual(35_000);
    expect(aimed.state.robbers.some(({ staying }) => staying)).toBe(false);
  });

  it('calls early even if time was added', () => {
    const longer = advance(begin(), { type: 'addTime', ms: 15_000, at: 0 }).match;
    const stayed = [0, 1, 2].reduce((match, seat) => act(match, seat, { type: 'stay' }), longer);
    expect(nextDeadline(stayed).at).toBeLessThan(2_000);
  });

  it('calls early once only one is left', () => {
    const alone = [0, 1].reduce((match, seat) => act(match, seat, { type: 'flee' }), begin());
    expect(nextDeadline(alone).at).toBeLessThan(2_000);
  });

  it('leaves the talk open when a person narrates', () => {
    expect(nextDeadline(begin({ narrator: 'human' }))).toBeNull();
  });
});

describe('a human narrator', () => {
  const banged = (settings) =>
    act(begin({ narrator: 'human', settings }), 'narrator', { type: 'bang' });

  it('calls the first number in their own time', () => {
    expect(nextDeadline(banged())).toBeNull();
    expect(timeout(banged()).state.phase).toMatchObject({ name: 'call', number: 1 });
  });

  it('with late hands, does so once the cards are down', () => {
    const choosing = nextCall(banged({ cards: 'hand-late' }));
    const play = (match, seat) =>
      act(match, seat, { type: 'play', card: match.state.robbers[seat].hand[0] });
    for (const down of [[0, 1, 2].reduce(play, choosing), timeout(choosing)]) {
      expect(down.state.called).toBe(0);
      expect(countdownOf(down)).toEqual({ kind: 'beat', endsAt: null });
      expect(timeout(down).state.phase.name).toBe('call');
    }
  });
});

describe('a tentative choice', () => {
  const planning = begin({ settings: { haul: 'mastermind', cards: 'hand-early' } });
  const playing = act(planning, 0, { type: 'plan', notes: 12 });
  const { hand } = playing.state.robbers[0];
  const job = (notes) => ({ type: 'plan', notes, tentative: true });
  const card = (place) => ({ type: 'play', card: hand[place], tentative: true });

  it('is made when time runs out, the last one counting', () => {
    const planned = timeout(act(act(planning, 0, job(5)), 0, job(3)));
    expect(planned.state.haul).toBe(3);
    expect(timeout(planned).state.robbers[0].card).toBe(hand[3]);
    const played = timeout(act(act(playing, 0, card(1)), 0, card(0)));
    expect(played.state.robbers[0]).toMatchObject({
      card: hand[0],
      hand: hand.slice(1),
      tentative: null,
    });
  });

  it('gives way to one that is confirmed', () => {
    const confirmed = act(act(playing, 0, card(0)), 0, { type: 'play', card: hand[1] });
    expect(timeout(confirmed).state.robbers[0].card).toBe(hand[1]);
  });

  it('must be one that could be made', () => {
    expect(refusalOf(planning, 1, job(3))).toBe('notMastermind');
    expect(refusalOf(playing, 0, { ...card(0), card: 14 })).toBe('notInHand');
  });

  it.each([1, null])('is not noticed by %s', (viewer) => {
    expect(noticedBy(viewer, planning, 0, job(3))).toEqual(noticedBy(viewer, planning, 0));
    expect(noticedBy(viewer, playing, 0, card(0))).toEqual(noticedBy(viewer, playing, 0));
  });
});

it('at a live table an accept must name its proposal', () => {
  let match = act(begin({ settings: { showdown: true } }), 'narrator', { type: 'bang' });
  while (match.state.miniRound === 0) match = nextCall(match);
  match = act(match, 0, { type: 'propose', shares: [4, 4, 4] });
  const accept = (action) => advance(match, { type: 'act', at: match.now, actor: 1, action });
  expect(accept({ type: 'accept' })).toEqual({ refused: 'badAction' });
  expect(accept({ type: 'accept', proposal: 1 }).match.state.phase.proposal.accepted).toEqual([
    0, 1,
  ]);
});
