// @module-tag long
import { expect, test } from 'vitest';
import { bundled } from './child-server.ts';
import {
  behindNginx,
  eventually,
  expectFinish,
  expectMidRound,
  follow,
  playToMidRound,
} from './cluster-rig.ts';
import { Device, newSeatToken } from './device.ts';
import { lock } from './local-server.ts';
import { needs, startRedis } from './programs.ts';

needs('nginx', 'redis-server');
const bundle = bundled();

/** A duel in mid-round behind nginx, held by `one`. Its players came in through different servers. */
async function midRound() {
  const redis = await startRedis();
  const { url, one, two, postVia, joinVia } = await behindNginx(bundle, redis.url);
  const setup = { game: 'duel', settings: { target: 1 } };
  const { code, hostToken } = await postVia(one, 'api/rooms', setup);
  const host = await joinVia(two, code, { hostToken });
  const phones = [];
  for (const member of [one, two]) {
    const phone = await joinVia(member, code, { seatToken: newSeatToken() });
    await phone.must({ type: 'sit', name: `Player ${phones.length}` });
    phones.push(phone);
  }
  await playToMidRound(host, phones);
  const followAll = () => Promise.all([host, ...phones].map((device) => follow(url, device)));
  return { redis, url, one, two, code, host, phones, followAll };
}

test('players who came in through different servers finish a match, and either serves its replay', async () => {
  const { url, one, two, host, phones } = await midRound();
  // nginx has sent each socket straight to the holder.
  expect([await one.metric('connections'), await two.metric('relayed_connections')]).toEqual([
    3, 0,
  ]);
  await expectFinish(host, phones);
  await host.until(() => host.table.evening.matches[0]);
  for (const member of [one, two]) {
    const replay = await fetch(`${member.url}/api/replays/${host.table.evening.matches[0].replay}`);
    expect(await replay.json()).toMatchObject({ game: 'duel' });
  }
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
});

test('after kill -9 of its holder, a table is on the survivor within 15 s with every move', async () => {
  const { one, two, followAll } = await midRound();
  const killedAt = performance.now();
  await one.kill('SIGKILL');
  const [host, ...phones] = await followAll();
  expect(performance.now() - killedAt).toBeLessThan(15_000);
  expect(await two.metric('connections')).toBe(3);
  expectMidRound(phones);
  await expectFinish(host, phones);
});

test('a drained server hands its tables over without waiting for its lease', async () => {
  const { redis, one, host: before, followAll } = await midRound();
  expect(await one.kill('SIGTERM')).toBe(0);
  expect(before.closeCode).toBe(4001);
  expect(await redis.client.hvals('standoff:addresses')).not.toContain(one.host);
  const [host, ...phones] = await followAll();
  expectMidRound(phones);
  await expectFinish(host, phones);
});

test('a holder that wakes after its lease takes no move, sends its phones on, and serves again', async () => {
  const { one, two, code, phones: stale, followAll } = await midRound();
  one.child.kill('SIGSTOP');
  const verdict = stale[1].act(lock('guard')).catch(() => ({ ok: false }));
  const [host, ...phones] = await followAll();
  one.child.kill('SIGCONT');
  expect(await verdict).toMatchObject({ ok: false });
  await Promise.all(stale.map((phone) => phone.closed()));
  await eventually(async () => expect(await one.metric('tables')).toBe(0));

  await eventually(async () => expect((await fetch(`${one.url}/healthz`)).ok).toBe(true));
  const throughWoken = await Device.join(one.url, code, phones[1].credentials);
  expect(await two.metric('connections')).toBe(4);
  expectMidRound([phones[0], throughWoken]);
  await expectFinish(host, [phones[0], throughWoken]);
});

test('viewers get in through either server, and keep their names when the holder is killed', async () => {
  const redis = await startRedis();
  const { url, one, two, postVia, joinVia } = await behindNginx(bundle, redis.url);
  const { code, hostToken } = await postVia(one, 'api/rooms', {});
  const host = await joinVia(two, code, { hostToken });
  await host.must({ type: 'setAudience', open: true });
  const viewers = [];
  for (const member of [one, two]) {
    const viewer = await joinVia(member, host.audience.watchCode, { seatToken: newSeatToken() });
    await viewer.must({ type: 'setViewer', name: `Viewer ${viewers.length}` });
    expect(viewer.room.roomId).toMatch(new RegExp(`^${host.audience.watchCode}-one-`));
    viewers.push(viewer);
  }
  await host.until(() => host.crowd?.size === 2);

  await one.kill('SIGKILL');
  const back = await Promise.all(viewers.map((viewer) => follow(url, viewer)));
  expect(back.map(({ viewer }) => viewer.name)).toEqual(['Viewer 0', 'Viewer 1']);
});
