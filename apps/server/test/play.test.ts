import { closeCodes } from '@standoff/protocol';
import { expect, test } from 'vitest';
import { defaultLimits } from '../src/limits.ts';
import { Device } from './device.ts';
import { gather, localServer, lock, startedMatch } from './local-server.ts';

test('two phones play a duel to its end, and then a rematch', async () => {
  const { url, clock, errors } = await localServer();
  const party = await startedMatch(url, 2, { game: 'duel', settings: { target: 1 } });
  const { host, phones, sync } = party;
  for (const move of ['charge', 'blast']) {
    expect(await phones[0].act(lock(move))).toEqual({ ok: true });
    expect(await phones[1].act(lock('charge'))).toEqual({ ok: true });
    await clock.advance(4_000);
    await sync();
  }
  expect(host.table.match?.winners).toEqual([0]);
  expect(phones[1].table).toEqual(host.table);

  await party.start();
  expect(host.table.match).toMatchObject({ winners: null, view: { round: 1 } });
  expect(errors()).toEqual([]);
});

test('a joiner is told who it is and its secrets before the state', async () => {
  const { url } = await localServer();
  const { code } = await startedMatch(url);
  const watcher = await Device.join(url, code);
  expect(watcher.arrivals).toEqual(['identity', 'secrets', 'story', 'state']);
  expect(watcher.identity).toEqual({ player: null, host: false, notice: null });
  expect(watcher.secrets).toEqual({ turn: watcher.table.turn, view: null });
});

test('a move brings its secrets, its patch and its events, in that order, before its reply', async () => {
  const { url } = await localServer();
  const [ann] = (await startedMatch(url)).phones;
  ann.arrivals = [];
  const seen = await ann.act(lock('guard')).then(() => [...ann.arrivals]);
  expect(seen).toEqual(['secrets', 'state', 'events']);
  expect(ann.secrets).toEqual({ turn: ann.table.turn, view: { move: 'guard' } });
});

test('a phone that reconnects before its old socket has died has its seat and secrets at once', async () => {
  const { url } = await localServer();
  const { code, phones } = await startedMatch(url);
  await phones[0].act(lock('charge'));
  phones[0].socket.pause();

  const again = await Device.join(url, code, phones[0].credentials);
  expect(again.identity).toEqual(phones[0].identity);
  expect(again.secrets.view).toEqual({ move: 'charge' });
  phones[0].socket.resume();
});

test('a seat stays present while either of its two tabs is open', async () => {
  const { url } = await localServer();
  const { code, host, phones } = await gather(url);
  const second = await Device.join(url, code, phones[0].credentials);
  await phones[0].room.leave();
  await host.sync();
  expect(host.table.players.map(({ present }) => present)).toEqual([true, true]);

  await second.cut();
  await host.until(() => !host.table.players[0].present);
});

test('thirteen moves sent in the same instant all count, and are all acknowledged', async () => {
  const { url } = await localServer();
  const { code } = await gather(url, 0);
  const tokens = Array.from({ length: 13 }, (_, index) => `${index}`.padStart(22, 'x'));
  const phones = await Promise.all(
    tokens.map((seatToken) => Device.join(url, code, { seatToken })),
  );
  const replies = await Promise.all(
    phones.map((phone, index) => phone.send({ type: 'sit', name: `P${index}` })),
  );
  expect(replies).toEqual(phones.map(() => ({ ok: true })));
  await phones[0].sync();
  expect(new Set(phones[0].table.players.map(({ look }) => look)).size).toBe(13);
});

test('a ping gives the clock that countdowns are measured on', async () => {
  const { url, clock } = await localServer();
  const { host } = await startedMatch(url);
  await clock.advance(4_000);
  const { now } = await host.send({ type: 'ping' });
  const { clock: matchClock, countdown } = host.table.match;
  expect(matchClock.origin + countdown.endsAt - now).toBe(11_000);
});

test('a table that expires closes its sockets for good, and its code is forgotten', async () => {
  const { url, clock } = await localServer();
  const { code, host } = await gather(url, 0);
  await clock.advance(defaultLimits.idleTableMs);
  await host.closed();
  expect(host.closeCode).toBe(closeCodes.tableClosed);
  expect((await fetch(`${url}/api/rooms/${code}`)).status).toBe(404);
});

test('after a clean stop the same code, seats and locked move return, paused', async () => {
  const first = await localServer();
  const before = await startedMatch(first.url);
  await before.phones[0].act(lock('charge'));
  await first.stop();
  await before.host.closed();
  expect(before.host.closeCode).not.toBe(closeCodes.tableClosed);

  const { url, clock } = await localServer({ dataDir: first.dataDir });
  const ann = await Device.join(url, before.code, before.phones[0].credentials);
  expect(ann.secrets.view).toEqual({ move: 'charge' });
  expect(ann.table.turn).toBe(before.host.table.turn);
  expect(ann.table.match?.clock).toMatchObject({ reason: 'restart' });

  const bob = await Device.join(url, before.code, before.phones[1].credentials);
  await clock.advance(3_000);
  expect(await bob.act(lock('guard'))).toEqual({ ok: true });
  expect(bob.table.match?.view).toMatchObject({ phase: 'reveal' });
});
