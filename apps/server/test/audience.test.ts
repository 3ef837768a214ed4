import { closeCodes } from '@standoff/protocol';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { defaultLimits } from '../src/limits.ts';
import { badMessages } from './bad-input.ts';
import { Device, newSeatToken } from './device.ts';
import { gather, localServer, lock, post } from './local-server.ts';

async function watchedTable(
  options = {},
  seats = 2,
  setup: object = { game: 'duel', settings: { target: 1 } },
) {
  const server = await localServer(options);
  const party = await gather(server.url, seats, setup);
  const { host, phones, sync } = party;
  await host.must({ type: 'setAudience', open: true });
  const { watchCode } = host.audience;
  const watch = (credentials = {}) =>
    Device.join(server.url, watchCode, { seatToken: newSeatToken(), ...credentials });
  async function winAsFirst() {
    for (const move of ['charge', 'blast']) {
      await phones[0].act(lock(move));
      await phones[1].act(lock('charge'));
      await server.clock.advance(4_500);
      await sync();
    }
  }
  return { ...server, ...party, watchCode, watch, winAsFirst };
}

test('the seat code is in no byte that a viewer is sent or can fetch', async () => {
  const { url, code, watchCode, watch, start, winAsFirst, errors } = await watchedTable();
  const viewer = await watch();
  await viewer.must({ type: 'setViewer', name: 'Vi' });
  await start();
  await viewer.must({ type: 'predict', question: 'wins', seat: 0 });
  await winAsFirst();
  await viewer.until(() => viewer.table.evening.matches.length > 0);
  const late = await watch({ seatToken: undefined });

  const responses = await Promise.all([
    fetch(`${url}/api/rooms/${watchCode}`),
    fetch(`${url}/api/replays/${viewer.table.evening.matches[0].replay}`),
    post(`${url}/matchmake/joinById/${watchCode}`, {}),
  ]);
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200]);
  const fetched = await Promise.all(
    responses.map(async (each) => `${[...each.headers]} ${await each.text()}`),
  );
  const sent = [viewer, late].map(
    ({ socket }) => `${socket.url} ${Buffer.concat(socket.frames).toString('latin1')}`,
  );
  const all = [...fetched, ...sent].join();
  expect(all).toContain(watchCode);
  // The two are drawn apart, so the watch code may happen to end in the same letters.
  expect(all.replaceAll(watchCode, '')).not.toContain(code);
  expect(viewer.events).not.toEqual([]);
  expect(errors()).toEqual([]);
});

test("the watch code gives no seat and no controls, even with a member's tokens", async () => {
  const { host, hostToken, phones, watch, start } = await watchedTable();
  await start();
  const viewer = await watch({ hostToken, ...phones[0].credentials });
  expect([viewer.identity, viewer.secrets.view]).toEqual([
    { player: null, host: false, notice: null },
    null,
  ]);
  const stranger = await watch();
  const before = host.table;
  const commands = [
    { type: 'sit', name: 'Vi' },
    { type: 'claim', name: 'Player 0' },
    { type: 'seatViewer', viewer: 'top' },
    ...fc.sample(badMessages.stranger, { numRuns: 40, seed: 1 }),
  ];
  for (const command of commands) {
    for (const device of [viewer, stranger])
      expect(await device.send(command)).toMatchObject({ ok: false });
  }
  await host.sync();
  expect(host.table).toEqual(before);
});

test('a restart keeps the watch code, and names and points, which then go to the table with their viewer', async () => {
  const first = await watchedTable();
  const before = await first.watch();
  await before.must({ type: 'setViewer', name: 'Vi' });
  await first.start();
  await before.must({ type: 'predict', question: 'wins', seat: 0 });
  await first.winAsFirst();
  await before.until(() => before.forecast.points === 2);
  await first.stop();

  const { url, clock } = await localServer({ dataDir: first.dataDir });
  const viewer = await Device.join(url, first.watchCode, before.credentials);
  expect([viewer.viewer.name, viewer.forecast.points]).toEqual(['Vi', 2]);
  const host = await Device.join(url, first.code, { hostToken: first.hostToken });
  await host.must({ type: 'seatViewer', viewer: 'top' });
  await clock.advance(250);
  await viewer.until(() => viewer.viewer.seatCode);
  const phone = await Device.join(url, viewer.viewer.seatCode, viewer.credentials);
  expect(phone.table.players.at(-1)).toMatchObject({ id: phone.identity.player, name: 'Vi' });
  expect(phone.forecast.points).toBe(2);
});

test('a viewer who is past the limit, or removed, is told so', async () => {
  const { url, host, watchCode, watch } = await watchedTable({ limits: { viewers: 1 } });
  const join = (credentials) =>
    post(`${url}/matchmake/joinById/${watchCode}`, credentials).then((each) => each.json());
  const viewer = await watch();
  expect(await join({ seatToken: newSeatToken() })).toMatchObject({ error: 'roomFull' });
  await host.must({ type: 'removeViewer', viewer: viewer.viewer.id, removed: true });
  await viewer.closed();
  expect(viewer.closeCode).toBe(closeCodes.viewerRemoved);
  expect(await join(viewer.credentials)).toMatchObject({ error: 'removed' });
  await watch();
});

test('viewers cannot use up the requests of players at their address', async () => {
  const { url, code, watchCode } = await watchedTable({ limits: { requestsPerMinute: 6 } });
  const statuses = [];
  for (let count = 0; count < 7; count++)
    statuses.push((await fetch(`${url}/api/rooms/${watchCode}`)).status);
  expect(statuses.slice(-2)).toEqual([200, 429]);
  await (await Device.join(url, code, { seatToken: newSeatToken() })).must({
    type: 'sit',
    name: 'Cy',
  });
});

test('wrong watch codes count as wrong codes', async () => {
  const { url, watchCode } = await watchedTable({ limits: { wrongCodesPerTenMinutes: 2 } });
  const statuses = [];
  for (const code of ['TVBBBBB', 'TVCCCCC', watchCode])
    statuses.push((await fetch(`${url}/api/rooms/${code}`)).status);
  expect(statuses).toEqual([404, 404, 429]);
});

test('when a table expires, its viewers are told and its watch code is gone', async () => {
  const { url, clock, watchCode, watch } = await watchedTable();
  const viewer = await watch();
  await clock.advance(defaultLimits.idleTableMs);
  await viewer.closed();
  expect(viewer.closeCode).toBe(closeCodes.tableClosed);
  expect((await fetch(`${url}/api/rooms/${watchCode}`)).status).toBe(404);
});

test('64 players and 1,000 viewers at one address get in with the default limits', {
  tags: ['long'],
  timeout: 300_000,
}, async () => {
  const warn = vi.spyOn(console, 'warn');
  onTestFinished(() => warn.mockRestore());
  const { url, clock, host, watchCode, watch } = await watchedTable({}, 64, { large: true });
  async function openPage() {
    for (const path of ['server', `rooms/${watchCode}`, `rooms/${watchCode}`]) {
      expect(await (await fetch(`${url}/api/${path}`)).json()).not.toHaveProperty('error');
    }
    await watch();
  }
  for (let batch = 0; batch < 50; batch++) await Promise.all(Array.from({ length: 20 }, openPage));
  await clock.advance(250);
  await host.until(() => host.crowd?.size === 1_000);
  expect(warn.mock.calls.join()).not.toContain('buffer overflow');
});
