import { describe, expect, it } from 'vitest';
import { countdownOf, range } from '../../engine/index.ts';
import { namedCases } from '../../testing/cases.ts';
import { expectEven } from '../../testing/evenness.ts';
import { act, begin, noticedBy, refusalOf, skipTo, timeout } from '../../testing/play.ts';
import cases from './cases.jsonl?raw';
import { cowboys, fullDeck } from './index.ts';

namedCases(cowboys, cases);

const view = (match) => cowboys.publicView(match.state);
const aimAt = (target) => ({ type: 'aim', target });

/** Each seat's oldest card is the one given, and `top` lies on the deck. Seat 0 is the sheriff. */
function deal(oldest, top = []) {
  const rest = [...fullDeck];
  for (const card of [...oldest, ...top]) rest.splice(rest.indexOf(card), 1);
  const deck = [...oldest.flatMap((card) => [card, ...rest.splice(0, 2)]), ...top, ...rest];
  return skipTo(begin(cowboys, { seats: oldest.length, deals: [{ sheriff: 0, deck }] }), 'aim');
}

/** The round in which everyone aims as given and plays their oldest card, at its first card. */
function showdown(oldest, aims, top) {
  const aimed = aims.reduce((match, to, seat) => act(match, seat, aimAt(to)), deal(oldest, top));
  return timeout(skipTo(aimed, 'ready'));
}

it('the deck has 48 cards', () => {
  expect(fullDeck).toHaveLength(48);
});

it('the gun picks each seat as the first sheriff equally often', () => {
  const matches = range(1, 1_000).map((seed) => begin(cowboys, { seats: 5, seed: `${seed}` }));
  expectEven(
    matches.map(({ state }) => state.sheriff),
    5,
  );
});

it('everyone sees that a player has aimed, but not where', () => {
  const [cowboy] = view(act(deal(['spin', 'spin', 'spin']), 0, aimAt(2))).cowboys;
  expect(cowboy).toMatchObject({ hasAimed: true, aim: null });
});

it.each(['aim', 'count'])('nobody else notices a change of aim in the %s phase', (phase) => {
  const match = skipTo(act(deal(['spin', 'spin', 'spin']), 0, aimAt(1)), phase);
  for (const viewer of [1, 2, null]) {
    expect(noticedBy(viewer, match, 0, aimAt(2))).toEqual(noticedBy(viewer, match, 0));
  }
  expect(view(skipTo(act(match, 0, aimAt(2)), 'draw')).cowboys[0].aim).toBe(2);
});

it('only the sheriff counts, once all have aimed, and the count makes no aim stale', () => {
  const count = { type: 'count' };
  const half = act(deal(['spin', 'spin']), 0, aimAt(1));
  expect(refusalOf(half, 0, count)).toBe('notAllAimed');
  const aimed = act(half, 1, aimAt(0));
  expect(refusalOf(aimed, 1, count)).toBe('notSheriff');
  const counting = act(aimed, 0, count);
  expect(countdownOf(counting)).toEqual({ kind: 'rule', endsAt: 3_000 });
  expect(view(counting).phase).toEqual({ name: 'count', drawAt: 3_000 });
  expect(counting.state.turn).toBe(aimed.state.turn);
});

it('cards are turned one at a time, and each beat says what changed', () => {
  const first = showdown(['spin', 'cloak', 'plasma'], [1, 0, 0]);
  expect(view(first).cowboys.map(({ card }) => card)).toEqual(['spin', null, null]);
  expect(view(first).phase.changes).toEqual([
    { type: 'aim', seat: 0, from: 1, to: 2 },
    { type: 'aim', seat: 1, from: 0, to: 2 },
    { type: 'aim', seat: 2, from: 0, to: 1 },
  ]);
  expect(view(timeout(first)).phase.changes).toEqual([
    { type: 'boon', seat: 1, boon: 'cloak' },
    { type: 'bulletDestroyed', seat: 1 },
  ]);
});

it('a Hack with nobody to pick does nothing', () => {
  const { phase } = view(timeout(showdown(['mirror', 'hack'], [1, 0])));
  expect(phase).toEqual({ name: 'card', seat: 1, card: 'hack', picked: null, changes: [] });
});

it("a volley tells every shot's fate, and why each cowboy fell", () => {
  const cards = ['mirror', 'deflector', 'deadman', 'plasma', 'cloak'];
  const { shots, eliminated } = view(skipTo(showdown(cards, [4, 0, 4, 2, 0]), 'volley')).phase;
  expect(shots).toEqual([
    { by: 0, at: 4, plasma: false, mirrored: false, fate: 'cloaked' },
    { by: 1, at: 0, plasma: false, mirrored: true, fate: 'deflected' },
    { by: 2, at: 4, plasma: false, mirrored: false, fate: 'cloaked' },
    { by: 3, at: 2, plasma: true, mirrored: false, fate: 'hit' },
  ]);
  expect(eliminated).toEqual([
    { seat: 2, cause: 'shot', by: [3] },
    { seat: 3, cause: 'deadman', by: [2] },
  ]);
});

it("Roulette turns one card a beat, and its victim's own card is never shown", () => {
  const picking = showdown(['roulette', 'cloak', 'mirror'], [1, 2, 1], ['spin', 'plasma']);
  const first = skipTo(picking, 'roulette');
  expect(view(first).phase).toMatchObject({ turns: [{ seat: 1, card: 'spin' }], result: 'goesOn' });
  expect(view(first).cowboys[2].alive).toBe(true);
  expect(view(skipTo(first, 'volley')).cowboys[2]).toMatchObject({
    card: null,
    downfall: { cause: 'roulette', by: [0] },
  });
});

it('Roulette eliminates nobody if the deck runs out', () => {
  const picking = showdown(['roulette', 'cloak'], [1, 0]);
  const { deck } = picking.state;
  const lastCard = { ...picking.state, deck: deck.slice(0, 1), discards: deck.slice(1) };
  const ended = timeout(skipTo({ ...picking, state: lastCard }, 'roulette'));
  expect(view(ended).phase.result).toBe('deckEmpty');
  expect(cowboys.scores(ended.state)).toEqual([1, 1]);
});

it('the discards become the deck when a card must be drawn from an empty one', () => {
  const volley = skipTo(showdown(['cloak', 'cloak'], [1, 0]), 'volley');
  const drained = { ...volley, state: { ...volley.state, deck: [], discards: volley.state.deck } };
  expect(view(timeout(drained))).toMatchObject({
    phase: { name: 'badge', from: 0, reshuffled: true },
    sheriff: 1,
    deckSize: 42,
    discardsSize: 0,
  });
});

it('a tentative card is played when time runs out, and nobody knows before', () => {
  const ready = skipTo(deal(['cloak', 'mirror', 'deflector']), 'ready');
  const card = ready.state.cowboys[0].hand[2];
  const choice = { type: 'ready', card, tentative: true };
  expect(card).not.toBe('cloak');
  expect(noticedBy(1, ready, 0, choice)).toEqual(noticedBy(1, ready, 0));
  const turned = timeout(act(ready, 0, choice));
  expect(turned.state.cowboys[0].played.card).toBe(card);
});

it('a tentative pick is made when time runs out, and nobody knows before', () => {
  const picking = showdown(['misfire', 'mirror', 'deflector'], [1, 2, 0]);
  const target = picking.state.phase.options.at(-1);
  const choice = { type: 'pick', target, tentative: true };
  expect(noticedBy(1, picking, 0, choice)).toEqual(noticedBy(1, picking, 0));
  const shown = (match) => view(match).cowboys;
  const made = act(picking, 0, { type: 'pick', target });
  expect(shown(timeout(act(picking, 0, choice)))).toEqual(shown(made));
  expect(shown(timeout(picking))).not.toEqual(shown(made));
});

/** The same match under other settings, with these lives left. Whoever has none is out. */
function withLives(match, lives, settings = { lives: 2 }) {
  const { state } = match;
  const table = state.cowboys.map((cowboy, seat) => ({
    ...cowboy,
    lives: lives[seat],
    alive: lives[seat] > 0,
  }));
  return {
    ...match,
    state: { ...state, settings: { ...state.settings, ...settings }, cowboys: table },
  };
}

describe('with more than one life', () => {
  it('everyone starts with them all, and they are the score', () => {
    expect(cowboys.scores(begin(cowboys, { seats: 3, settings: { lives: 3 } }).state)).toEqual([
      3, 3, 3,
    ]);
  });

  it('a volley costs one life however many shots hit, and only the last puts you out', () => {
    const volley = skipTo(
      withLives(showdown(['plasma', 'plasma', 'plasma'], [1, 2, 1]), [2, 2, 1]),
      'volley',
    );
    expect(view(volley).phase).toMatchObject({
      wounded: [{ seat: 1, cause: 'shot', by: [0, 2] }],
      eliminated: [{ seat: 2, cause: 'shot', by: [1] }],
    });
    expect(cowboys.scores(volley.state)).toEqual([2, 1, 0]);
  });

  it('whoever loses a life to a Quickdraw still turns their card and fires', () => {
    const quick = skipTo(withLives(showdown(['quickdraw', 'plasma'], [1, 0]), [2, 2]), 'volley');
    expect(cowboys.scores(quick.state)).toEqual([2, 1]);
    expect(cowboys.scores(skipTo(quick, 'badge').state)).toEqual([1, 1]);
  });

  it('a red card in Roulette costs one life', () => {
    const turned = skipTo(
      withLives(showdown(['roulette', 'cloak'], [1, 0], ['plasma']), [2, 2]),
      'roulette',
    );
    expect(view(turned).phase.result).toBe('wounded');
    expect(cowboys.scores(turned.state)).toEqual([2, 1]);
  });

  it("a Dead Man's Switch goes off at any life lost, and costs the shooter one", () => {
    const volley = skipTo(
      withLives(showdown(['plasma', 'deadman', 'cloak'], [1, 2, 0]), [2, 2, 2]),
      'volley',
    );
    expect(cowboys.scores(volley.state)).toEqual([1, 1, 2]);
  });

  it('a volley that would leave nobody takes nobody, and the badge passes', () => {
    const volley = skipTo(withLives(showdown(['plasma', 'plasma'], [1, 0]), [1, 1]), 'volley');
    expect(view(volley).phase).toMatchObject({
      eliminated: [],
      spared: [{ seat: 0 }, { seat: 1 }],
    });
    expect(view(timeout(volley))).toMatchObject({ phase: { name: 'badge' }, sheriff: 1 });
  });
});

describe('with ghosts', () => {
  const haunt = (target) => ({ type: 'haunt', target });
  const twoLeft = (ghosts = true) =>
    withLives(deal(Array(5).fill('deflector')), [1, 1, 0, 0, 0], { ghosts });
  const haunted = (...targets) =>
    targets.reduce((match, target, index) => act(match, 2 + index, haunt(target)), twoLeft());
  const handSizes = (match) =>
    view(skipTo(match, 'ready'))
      .cowboys.slice(0, 2)
      .map(({ handSize }) => handSize);

  it('only those who are out may haunt, only the living, and only until the draw', () => {
    expect(refusalOf(twoLeft(false), 2, haunt(0))).toBe('eliminated');
    expect(refusalOf(twoLeft(), 1, haunt(0))).toBe('notAGhost');
    expect(refusalOf(twoLeft(), 2, haunt(3))).toBe('targetAbsent');
    expect(refusalOf(skipTo(twoLeft(), 'count'), 2, haunt(0))).toBeNull();
    expect(refusalOf(skipTo(twoLeft(), 'draw'), 2, haunt(0))).toBe('notNow');
  });

  it('the most haunted drops their newest card face up, and never more than one', () => {
    const match = haunted(1, 0, 1);
    const [oldest, middle, card] = match.state.cowboys[1].hand;
    const spook = skipTo(match, 'spook');
    expect(view(spook).phase.drops).toEqual([{ seat: 1, card }]);
    expect(cowboys.privateView(spook.state, 1).hand).toEqual([oldest, middle]);
    expect(handSizes(match)).toEqual([3, 2]);
  });

  it('all who are equally haunted drop a card', () => {
    expect(handSizes(haunted(0, 1))).toEqual([2, 2]);
  });

  it('a ghost may change its mind, and must choose afresh each round', () => {
    const changed = act(haunted(0), 2, haunt(1));
    expect(handSizes(changed)).toEqual([3, 2]);
    expect(handSizes(skipTo(changed, 'badge'))).toEqual([3, 3]);
  });

  it('the count does not wait for a ghost', () => {
    const aimed = act(act(twoLeft(), 0, aimAt(1)), 1, aimAt(0));
    expect(refusalOf(aimed, 0, { type: 'count' })).toBeNull();
  });
});

describe('in brisk rounds', () => {
  it('a table of two goes straight to the count, and nobody is late', () => {
    const open = (seats) => timeout(begin(cowboys, { seats, settings: { brisk: true } }));
    expect([2, 3].map((seats) => view(open(seats)).phase.name)).toEqual(['count', 'aim']);
    expect(view(timeout(open(2))).phase).toEqual({ name: 'draw', late: [] });
  });

  it('a card that touches nobody else passes soonest', () => {
    const shownFor = (card, brisk) =>
      countdownOf(withLives(showdown([card, 'cloak'], [1, 0]), [1, 1], { brisk })).endsAt;
    expect([shownFor('mirror', true), shownFor('flare', true), shownFor('mirror', false)]).toEqual([
      1_800, 2_800, 3_500,
    ]);
  });
});

it('an aim at the only other cowboy is no real move', () => {
  const isIdle = (...oldest) => cowboys.isIdleMove(view(deal(oldest)), aimAt(1), 0);
  expect([isIdle('spin', 'spin'), isIdle('spin', 'spin', 'spin')]).toEqual([true, false]);
});
