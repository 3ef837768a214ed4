import { commitmentOf, games, mixSeed, seedFrom, startMatch } from '@standoff/rules';
import { describe, expect, test } from 'vitest';
import { UPDATE_EVERY_MS } from '../src/audience/audience.ts';
import { Device, newSeatToken } from './device.ts';
import { gather, localServer, lock } from './local-server.ts';

interface Scene {
  game: string;
  settings?: object;
  seats: number;
  seed?: string;
}

/** Every frame that a device has received, less what is drawn at random and the seed's hash. */
function framesOf(device: Device, code: string, seed: string) {
  const [, connectionId] = device.room.reconnectionToken.split(':');
  return device.socket.frames.map((frame) =>
    frame
      .toString('latin1')
      .replace(connectionId, 'ID')
      .replaceAll(device.audience.watchCode, 'WATCH')
      .replace(code, 'CODE')
      .replace(commitmentOf(seed), 'HASH'),
  );
}

/**
 * Plays a scene in which seat 0 has a secret, on a server whose clock and seed are fixed. Gives all
 * that reached a rival, the narrator, a display, and a spectator and a viewer who predict and react, and each of
 * them joining again afterwards.
 */
async function record({ game, settings, seats, seed = seedFrom(game) }: Scene, play) {
  const { url, clock, stop } = await localServer({ newSeed: () => seed });
  const party = await gather(url, seats, { game, settings });
  const { code, host, phones } = party;
  const display = await Device.join(url, code);
  const spectator = await Device.join(url, code, { seatToken: newSeatToken() });
  await host.must({ type: 'setAudience', open: true });
  const { watchCode } = host.audience;
  const viewer = await Device.join(url, watchCode, { seatToken: newSeatToken() });
  const others = [phones[1], host, display, spectator, viewer];
  await party.start();
  await clock.advance(UPDATE_EVERY_MS);
  async function skipTo(phase: string) {
    for (let beats = 0; beats < 20 && host.table.match.view.phase.name !== phase; beats++) {
      await host.must({ type: 'next', turn: host.table.turn });
    }
    expect(host.table.match.view.phase.name).toBe(phase);
    await party.sync();
  }
  async function act(action: object) {
    await clock.advance(100);
    expect(await phones[0].act(action)).toEqual({ ok: true });
  }
  const endsAt = clock.now() + 1_000;
  await play({ act, skipTo, owner: phones[0], url, code });
  await spectator.must({ type: 'predict', question: 'falls', seat: 0 });
  await spectator.must({ type: 'react', reaction: 'gasp' });
  await clock.advance(endsAt - clock.now());
  // At the same time in every scene, since an audience is shown at fixed times.
  await viewer.must({ type: 'predict', question: 'falls', seat: 0 });
  await viewer.must({ type: 'react', reaction: 'gasp' });
  await clock.advance(UPDATE_EVERY_MS);

  for (const { table, credentials } of [...others])
    others.push(await Device.join(url, table.code, credentials));
  for (const device of [phones[0], ...others]) await device.sync();
  const heard = others.map((device) => framesOf(device, code, seed));
  await stop();
  return { heard, secret: phones[0].secrets.view };
}

function expectHidden(a, b) {
  expect(a.secret).not.toEqual(b.secret);
  expect(a.heard).toEqual(b.heard);
}

/** Two seeds that deal seat 1 the same, and seat 0 something else. */
function seedsThatDifferForSeat0({ game, settings, seats }: Scene) {
  const tempo = { pace: 'normal', narrator: 'automatic' };
  const tried = new Map();
  for (let attempt = 0; attempt < 10_000; attempt++) {
    const seed = seedFrom(`${attempt}`);
    const { state } = startMatch(games[game], {
      seats,
      settings,
      seed: mixSeed(seed, Array(seats).fill(null)),
      tempo,
    }).match;
    const [own, rival] = [0, 1].map((seat) => JSON.stringify(games[game].privateView(state, seat)));
    const known = rival + JSON.stringify(games[game].publicView(state));
    const twin = tried.get(known);
    if (twin && twin.own !== own) return [twin.seed, seed];
    tried.set(known, { seed, own });
  }
  throw new Error('found no such seeds');
}

describe('what a rival, the narrator, a display, a spectator and a viewer receive does not depend on', () => {
  test('the move locked in a duel', async () => {
    const locking = (move) => record({ game: 'duel', seats: 2 }, ({ act }) => act(lock(move)));
    expectHidden(await locking('charge'), await locking('guard'));
  });

  test("another spectator's prediction", async () => {
    async function predicting(seat) {
      let secret: unknown;
      const { heard } = await record({ game: 'duel', seats: 2 }, async ({ url, code }) => {
        const seer = await Device.join(url, code, { seatToken: newSeatToken() });
        await seer.must({ type: 'predict', question: 'wins', seat });
        secret = seer.forecast;
      });
      return { heard, secret };
    }
    expectHidden(await predicting(0), await predicting(1));
  });

  test('the cards dealt in a heist', async () => {
    const scene = { game: 'heist', settings: {}, seats: 4 };
    const [one, other] = seedsThatDifferForSeat0(scene);
    const aim = ({ act }) => act({ type: 'aim', target: 1 });
    expectHidden(
      await record({ ...scene, seed: one }, aim),
      await record({ ...scene, seed: other }, aim),
    );
  });

  test('the nations dealt to diplomats', async () => {
    const scene = { game: 'diplomats', settings: {}, seats: 4 };
    const [one, other] = seedsThatDifferForSeat0(scene);
    const sit = ({ skipTo }) => skipTo('table');
    expectHidden(
      await record({ ...scene, seed: one }, sit),
      await record({ ...scene, seed: other }, sit),
    );
  });

  test('the hands dealt in a heist, or the card played from one', async () => {
    const scene = { game: 'heist', settings: { cards: 'hand-early' }, seats: 4 };
    const [one, other] = seedsThatDifferForSeat0(scene);
    const playing = (seed, pick) =>
      record({ ...scene, seed }, ({ act, owner }) =>
        act({ type: 'play', card: pick(...owner.secrets.view.hand) }),
      );
    const lowest = await playing(one, Math.min);
    expectHidden(lowest, await playing(other, Math.min));
    expectHidden(lowest, await playing(one, Math.max));
  });

  test.each([
    { game: 'cowboys', phase: 'aim', settings: {} },
    { game: 'jiangju', phase: 'draw', settings: {} },
    { game: 'jiangju', phase: 'dark', settings: { thunderclap: true } },
  ])('whether a secret aim was changed, in the $phase of $game', async ({ phase, ...scene }) => {
    const aiming = (...targets) =>
      record({ ...scene, seats: 4 }, async ({ act, skipTo }) => {
        await skipTo(phase);
        for (const target of targets) await act({ type: 'aim', target });
      });
    expectHidden(await aiming(1), await aiming(1, 2, 3));
  });
});

test('the comparison does notice a public difference, in every recording', async () => {
  const aiming = (target) =>
    record({ game: 'heist', seats: 4 }, ({ act }) => act({ type: 'aim', target }));
  const [a, b] = [await aiming(1), await aiming(2)];
  expect(a.heard).toHaveLength(10);
  for (const [index, frames] of a.heard.entries()) expect(frames).not.toEqual(b.heard[index]);
});
