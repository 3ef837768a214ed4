import { beforeEach, expect, test, vi } from 'vitest';
import { Contributor, contributedTo } from './contributions.ts';

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
});

const ME = 1;
const viewOf = (commitment, players) => ({
  identity: { player: ME },
  table: { commitment, match: players && { seats: players.map((player) => ({ player })) } },
});

async function follow(views, reply = { ok: true }) {
  const send = vi.fn(async () => reply);
  const contributor = new Contributor(send);
  for (const view of views) {
    contributor.see(view);
    await send.mock.results.at(-1).value;
  }
  return send.mock.calls.map(([command]) => command);
}

test('a player who is dealt in is owed the randomness that they sent, once for each deal', async () => {
  const [first, ...rest] = await follow([viewOf('aa'), viewOf('aa'), viewOf('bb', [ME, 2])]);
  expect(contributedTo('aa')).toEqual({ randomness: first.randomness, isOwed: true });
  expect(rest.map(({ commitment }) => commitment)).toEqual(['bb']);
});

test('a named spectator is owed nothing, even if a seat is given to them later', async () => {
  await follow([viewOf('aa'), viewOf('bb', [2, 3]), viewOf('bb', [2, ME])]);
  expect(contributedTo('aa').isOwed).toBe(false);
});

test('randomness that came too late for the deal is not owed', async () => {
  await follow([viewOf('aa'), viewOf('bb', [ME, 2])], { ok: false, reason: 'stale' });
  expect(contributedTo('aa').isOwed).toBe(false);
});

test('a new socket offers the same randomness to the same deal', async () => {
  expect(await follow([viewOf('aa')])).toEqual(await follow([viewOf('aa')]));
});
