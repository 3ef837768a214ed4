import { expect, it } from 'vitest';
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
