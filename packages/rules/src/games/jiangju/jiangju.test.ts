import { describe, expect, it } from 'vitest';
import { countdownOf, range } from '../../engine/index.ts';
import { namedCases } from '../../testing/cases.ts';
import { expectEven } from '../../testing/evenness.ts';
import { act, begin, noticedBy, refusalOf, skipTo, timeout, wait } from '../../testing/play.ts';
import cases from './cases.jsonl?raw';
import { bestHands, jiangju, PROMPT_COUNT, SCENE_COUNT, storyEnding } from './index.ts';

namedCases(jiangju, cases);

const view = (match) => jiangju.publicView(match.state);
const aimAt = (target) => ({ type: 'aim', target });
const lower = { type: 'lower' };

function fast(settings = {}, powers = undefined) {
  const deal = { identities: Array(3).fill('official'), roles: ['mole', 'boss', 'rookie'], powers };
  return begin(jiangju, { seats: 3, settings, deals: [deal] });
}

function full() {
  const identities = ['official', 'official', 'official', 'syndicate', 'syndicate'];
  const roles = ['boss', 'rookie', 'mole', 'veteran', 'driver'];
  return begin(jiangju, { seats: 5, deals: [{ identities, roles }] });
}

describe('the deal', () => {
  it.each([3, 4, 5, 8])('makes each of %i seats the Mole equally often', (seats) => {
    const tables = range(1, 1_000).map(
      (seed) => begin(jiangju, { seats, seed: `${seed}` }).state.players,
    );
    expectEven(
      tables.map((players) => players.findIndex(({ role }) => role === 'mole')),
      seats,
    );
    for (const seat of range(0, seats - 1)) {
      expectEven(
        tables.map((players) => players[seat].identity),
        2,
      );
    }
  });

  it('gives each faction its four Powers once', () => {
    const { players } = begin(jiangju, { seats: 8, settings: { powers: true } }).state;
    expect(new Set(players.map(({ identity, power }) => identity + power)).size).toBe(8);
  });
});

describe('secrets', () => {
  it.each(['draw', 'dark'])('nobody else notices an aim or a change of aim in the %s', (phase) => {
    const open = skipTo(fast({ thunderclap: true }), phase);
    for (const match of [open, act(open, 0, aimAt(0))]) {
      for (const viewer of [1, 2, null]) {
        expect(noticedBy(viewer, match, 0, aimAt(2))).toEqual(noticedBy(viewer, match, 0));
      }
    }
  });

  it('aims taken in the dark stay hidden through the count, and Roles through the bang', () => {
    const count = timeout(act(skipTo(fast({ thunderclap: true }), 'dark'), 0, aimAt(2)));
    const beats = [0, 1_000, 2_000].map((ms) => view(wait(count, ms)));
    expect(beats.map(({ phase }) => phase.count)).toEqual([3, 2, 1]);
    expect(beats.map(({ players }) => players[0].guns[0].aim)).toEqual([1, 1, 1]);
    const bang = wait(count, 3_000);
    expect(view(bang).shots[0]).toEqual({ by: 0, gun: 0, at: 2 });
    expect(view(bang).players[0].role).toBeNull();
    expect(view(timeout(bang)).players[0].role).toBe('mole');
  });

  it('a Dossier shows a Role to its owner, and to the rest only who was named', () => {
    const match = skipTo(fast({ powers: true }, ['vest', 'dossier', 'stare']), 'standoff');
    const told = (viewer) => noticedBy(viewer, match, 1, { type: 'power', target: 0 });
    expect(told(1).mine.dossier).toEqual({ seat: 0, role: 'mole' });
    expect(told(2).view.players[1].named).toBe(0);
    expect(JSON.stringify([told(2), told(null)])).not.toContain('mole');
  });
});

describe('the standoff', () => {
  const standoff = skipTo(fast(), 'standoff');

  it("a move makes nobody's tap stale, but sirens make a second press so", () => {
    const { turn } = standoff.state;
    expect(wait(act(standoff, 0, aimAt(2)), 4_000).state.turn).toBe(turn);
    expect(act(standoff, 'narrator', { type: 'press' }).state.turn).toBe(turn + 1);
  });

  it('whoever moved last is offered moves again after exactly four seconds', () => {
    const moved = act(standoff, 0, aimAt(2));
    expect(refusalOf(wait(moved, 3_999), 0, lower)).toBe('movedLast');
    expect(view(wait(moved, 4_000)).phase.cooldown).toBeNull();
  });

  it('the sirens come after 45 s, or 15 s with one player in play', () => {
    expect(countdownOf(standoff).endsAt).toBe(45_000);
    expect(countdownOf(act(act(standoff, 0, lower), 1, lower)).endsAt).toBe(15_000);
  });

  it('flowers end a Full match in its first round, with no Role shown', () => {
    const flowers = range(0, 4).reduce(
      (m, seat) => act(m, seat, lower),
      skipTo(full(), 'standoff'),
    );
    expect(view(flowers).phase.name).toBe('flowers');
    const over = timeout(flowers);
    expect(jiangju.outcome(over.state)).toEqual({ winners: [] });
    expect(view(over).players.map(({ role }) => role)).toEqual(Array(5).fill(null));
  });
});

describe('scoring', () => {
  it('is shown line by line, and the card is given only with the doves', () => {
    const draw = skipTo(full(), 'draw');
    const aimed = [2, 2, 1, 2, 1].reduce((match, to, seat) => act(match, seat, aimAt(to)), draw);
    const first = skipTo(aimed, 'score');
    expect(view(first).phase.lines).toHaveLength(1);
    expect(view(first).phase.totals).toEqual({ official: 3, syndicate: 0 });
    expect(jiangju.scores(first.state)).toEqual([0, 0, 0, 0, 0]);
    const { lines, award } = view(skipTo(first, 'doves')).phase;
    expect(lines.filter(({ seat }) => seat === 2)).toEqual([
      { reason: 'shotByRivals', seat: 2, by: [0, 1], team: 'official', points: 2 },
      { reason: 'shotByOwnTeam', seat: 2, by: [3], team: 'syndicate', points: -2 },
    ]);
    expect(award).toMatchObject({ totals: { official: 5, syndicate: 2 }, winners: [0, 1] });
  });

  it('counts cards first, and doves only to break a tie', () => {
    expect(bestHands([[1, 2], [3], []])).toEqual([0]);
    expect(bestHands([[1], [3], [3]])).toEqual([1, 2]);
    expect(storyEnding(['official', null, 'syndicate'])).toEqual({
      reason: 'mostDoves',
      faction: 'syndicate',
    });
    expect(storyEnding([null, null, null])).toEqual({ reason: 'noCardTaken' });
  });
});

describe('Story mode', () => {
  const story = (seed) => begin(jiangju, { seats: 8, settings: { mode: 'story' }, seed });

  it('opens by asking for consent, and only the teller can end a flashback', () => {
    expect(view(story()).phase.name).toBe('consent');
    const flashback = skipTo(story(), 'flashback');
    expect(refusalOf(flashback, 1, { type: 'stay' })).toBe('notYourTurn');
    expect(view(act(flashback, 0, { type: 'stay' })).phase.seat).toBe(1);
  });

  it('repeats no scene or prompt in a match, and uses all of them over many', () => {
    const ends = range(1, 40).map((seed) => skipTo(story(`${seed}`), 'over').state);
    for (const { scenes, prompts } of ends) {
      expect([new Set(scenes).size, new Set(prompts).size]).toEqual([3, 24]);
    }
    const used = (kind) => new Set(ends.flatMap((state) => state[kind]));
    expect(used('scenes')).toEqual(new Set(range(0, SCENE_COUNT - 1)));
    expect(used('prompts')).toEqual(new Set(range(0, PROMPT_COUNT - 1)));
  });
});

it('with nobody narrating, Story’s opening agreement is a wait with a clock', () => {
  const story = begin(jiangju, { seats: 5, settings: { mode: 'story' } });
  expect(countdownOf(story)).toEqual({ kind: 'wait', endsAt: 45_000 });
  const untimed = { ...story, tempo: { pace: 'untimed', narrator: 'automatic' } };
  expect(countdownOf(untimed)).toEqual({ kind: 'wait', endsAt: 90_000 });
});

describe('a lowered player’s Power', () => {
  const isRace = (match, action) => jiangju.isRace(view(match), action);
  const dossier = { type: 'power', target: 1 };
  const press = (match) => act(match, 'narrator', { type: 'press' });
  const standoff = skipTo(
    fast({ tension: 'individual', powers: true }, ['dossier', 'vest', 'twoGuns']),
    'standoff',
  );
  /** Only seat 2 is still in play. It has two guns. */
  const lowered = act(act(standoff, 0, lower), 1, lower);

  it('races with the last stay', () => {
    expect(isRace(lowered, dossier)).toBe(true);
    expect(isRace(lowered, { type: 'stay' })).toBe(true);
  });

  it('races with the move that would end the standoff, and with no other', () => {
    expect([isRace(lowered, aimAt(1)), isRace(lowered, lower)]).toEqual([false, false]);
    expect(isRace(act(lowered, 2, lower), lower)).toBe(true);
    const nearlyFull = act(press(lowered), 2, aimAt(1));
    expect(refusalOf(nearlyFull, 0, dossier)).toBeNull();
    expect(isRace(nearlyFull, aimAt(0))).toBe(true);
  });

  it('holds nobody up once it is used', () => {
    expect(isRace(act(lowered, 0, dossier), { type: 'stay' })).toBe(false);
  });
});
