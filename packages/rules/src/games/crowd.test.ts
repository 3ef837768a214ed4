import { describe, expect, it } from 'vitest';
import { advance, allSeats } from '../engine/index.ts';
import { act, begin, skipTo, timeout, wait } from '../testing/play.ts';
import { cowboys } from './cowboys/index.ts';
import { diplomats, gunOf, nations } from './diplomats/index.ts';
import { duel } from './duel/index.ts';
import { heist } from './heist/index.ts';
import { jiangju } from './jiangju/index.ts';

const ghosts = true;
const viewOf = ({ game, state }) => game.publicView(state);
const targets = (match) => match.game.crowd.targets(viewOf(match));
const haunted = (match) => match.game.crowd.haunted(viewOf(match));
const vote = (match, target) => advance(match, { type: 'crowd', at: match.now, target });
const crowd = (match, target) => vote(match, target).match;
const aim = (target) => ({ type: 'aim', target });
const haunt = (target) => ({ type: 'haunt', target });

describe('the crowd’s ghost in the Duel', () => {
  const opened = (seats, format = 'league') =>
    timeout(
      begin(duel, { seats, settings: { format, ghosts }, deals: [{ order: allSeats(seats) }] }),
    );
  /** Everyone who is duelling makes each of these moves. It stops in the last reveal. */
  const play = (from, ...moves) =>
    moves.reduce((before, move) => {
      const open = skipTo(before, 'choose');
      return targets(open).reduce((match, seat) => act(match, seat, { type: 'lock', move }), open);
    }, from);
  const firstTie = (match) => viewOf(match).ties[0];

  it('haunts anyone who is duelling in a league or a knockout, and nobody in a single duel', () => {
    expect(targets(opened(4))).toEqual([0, 1, 2, 3]);
    expect(targets(opened(3, 'knockout'))).toEqual([1, 2]);
    expect(targets(begin(duel, { seats: 2, settings: { ghosts } }))).toEqual([]);
  });

  it('spooks at the third fright, and must then choose again', () => {
    const match = play(crowd(opened(4), 0), 'charge', 'guard', 'guard');
    expect(firstTie(match).duel.duellists.map(({ energy }) => energy)).toEqual([1, 2]);
    expect(firstTie(match)).toMatchObject({ spookedBy: [], spookedByCrowd: true });
    expect(haunted(match)).toBeNull();
  });

  it('cancels one ghost on the other side', () => {
    const match = play(act(crowd(opened(3), 0), 2, haunt(1)), 'guard');
    expect(firstTie(match).frights).toBeUndefined();
  });

  it('is not blamed for a later spook that it had no part in', () => {
    const first = play(crowd(opened(3), 0), 'charge', 'guard', 'guard');
    const second = play(act(first, 2, haunt(1)), 'guard', 'guard', 'guard');
    expect(firstTie(second).spookedBy).toEqual([2]);
    expect(firstTie(second).spookedByCrowd).toBeUndefined();
  });

  it('is announced only when it moves', () => {
    const { match, events } = vote(opened(4), 2);
    expect(events).toEqual([{ to: 'all', event: { type: 'crowdHaunted', target: 2 } }]);
    expect(vote(match, 2).events).toEqual([]);
  });
});

describe('the crowd’s ghost in The Heist', () => {
  const talk = begin(heist, { seats: 4, settings: { ghosts } });
  const gains = (match) => {
    const before = heist.scores(match.state);
    return heist.scores(skipTo(match, 'payout').state).map((notes, seat) => notes - before[seat]);
  };

  it('takes one note out of the game, from the robber that it haunts last', () => {
    const match = crowd(crowd(talk, 1), 0);
    expect(gains(match)).toEqual([2, 3, 3, 3]);
    expect(skipTo(match, 'payout').state.pot).toBe(0);
    expect(haunted(skipTo(skipTo(match, 'payout'), 'talk'))).toBeNull();
  });

  it('gets nothing from a robber who is shot, and leaves one who flees', () => {
    expect(gains(act(crowd(talk, 0), 1, aim(0)))).toEqual([0, 4, 4, 4]);
    const fled = act(crowd(talk, 0), 0, { type: 'flee' });
    expect([haunted(fled), targets(fled)]).toEqual([null, [1, 2, 3]]);
  });

  it('counts towards the half of a share that ghosts may take', () => {
    const first = act(begin(heist, { seats: 5, settings: { ghosts } }), 0, aim(1));
    const second = act(skipTo(skipTo(first, 'payout'), 'talk'), 1, haunt(0));
    expect(gains(second)).toEqual([2, 1, 3, 3, 3]);
    expect(gains(crowd(second, 0))).toEqual([3, 0, 3, 3, 3]);
  });
});

describe('the crowd’s ghost in Space Cowboys', () => {
  const aiming = skipTo(begin(cowboys, { seats: 4, settings: { ghosts } }), 'aim');
  const dropped = (match) => skipTo(match, 'spook').state.phase.drops.map(({ seat }) => seat);

  it('makes a cowboy drop a card before anyone is out, and chooses afresh each round', () => {
    const match = crowd(aiming, 2);
    expect(dropped(match)).toEqual([2]);
    const ready = skipTo(match, 'ready');
    expect(viewOf(ready).cowboys.map(({ handSize }) => handSize)).toEqual([3, 3, 2, 3]);
    expect([haunted(ready), targets(ready)]).toEqual([null, []]);
  });

  it('counts as one ghost among the others', () => {
    const withGhosts = (...haunts) => {
      const all = aiming.state.cowboys.map((cowboy, seat) =>
        seat < haunts.length ? { ...cowboy, alive: false, haunts: haunts[seat] } : cowboy,
      );
      return { ...aiming, state: { ...aiming.state, cowboys: all } };
    };
    expect(dropped(crowd(withGhosts(3), 2))).toEqual([2, 3]);
    expect(dropped(crowd(withGhosts(3, 3), 2))).toEqual([3]);
    expect(dropped(crowd(withGhosts(2, 3), 2))).toEqual([2]);
  });
});

describe('the crowd’s ghost in Diplomatic Deathmatch', () => {
  const grab = { type: 'grab' };
  const table = skipTo(
    begin(diplomats, { seats: 4, settings: { ghosts }, deals: [{ nations }] }),
    'table',
  );
  const killGermany = (match) =>
    act(wait(act(match, 0, grab), 2_000), 0, { type: 'shoot', target: 2 });
  const drawTime = (match, seat) => {
    const { takenAt, readyAt } = gunOf(viewOf(act(match, seat, grab)).guns, seat);
    return readyAt - takenAt;
  };

  it('slows a hand by half a second, and adds nothing to another ghost', () => {
    const match = crowd(table, 1);
    expect([1, 3].map((seat) => drawTime(match, seat))).toEqual([2_500, 2_000]);
    expect(drawTime(act(killGermany(match), 2, haunt(1)), 1)).toBe(2_500);
  });

  it('leaves when its diplomat dies, or the round stops', () => {
    const killed = killGermany(crowd(table, 2));
    expect([haunted(killed), targets(killed)]).toEqual([null, [0, 1, 3]]);
    expect(haunted(timeout(crowd(table, 1)))).toBeNull();
  });
});

describe('the crowd’s ghost in Jiāngjú', () => {
  const deal = {
    identities: ['official', 'syndicate', 'official', 'syndicate', 'official'],
    roles: ['boss', 'veteran', 'mole', 'rookie', 'driver'],
  };
  const draw = skipTo(
    begin(jiangju, { seats: 5, settings: { ghosts }, deals: [deal, deal, deal] }),
    'draw',
  );
  /** Seats 1 and 4 will die. */
  const aimed = [1, 4, 4, 4, 1].reduce((match, at, seat) => act(match, seat, aim(at)), draw);
  const totals = (match) => skipTo(match, 'doves').state.phase.award.totals;

  it('may choose before the bang, costs a survivor one point, and adds nothing to another ghost', () => {
    const { official, syndicate } = totals(aimed);
    const match = crowd(aimed, 0);
    expect(totals(match)).toEqual({ official: official - 1, syndicate });
    expect(totals(act(skipTo(match, 'haunting'), 1, haunt(0)))).toEqual(totals(match));
    expect(haunted(skipTo(match, 'look'))).toBeNull();
  });

  it('leaves whoever dies, and may choose again until the Roles are shown', () => {
    const bang = skipTo(crowd(aimed, 1), 'bang');
    expect([haunted(bang), targets(bang)]).toEqual([null, [0, 2, 3]]);
    expect(totals(bang)).toEqual(totals(aimed));
    expect(targets(skipTo(bang, 'roles'))).toEqual([]);
  });

  it('has no say in Fast', () => {
    expect(targets(skipTo(begin(jiangju, { seats: 3, settings: { ghosts } }), 'draw'))).toEqual([]);
  });
});
