import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { defaultLimits } from '../src/limits.ts';
import { Device, newSeatToken } from './device.ts';
import { createRoom, gather, localServer, post, startedMatch } from './local-server.ts';
import { rawSocket } from './raw.ts';

async function refusalOf(request: Promise<Response>) {
  const response = await request;
  return [response.status, (await response.json()).error];
}

async function drops(url: string) {
  const text = await (await fetch(`${url}/metrics`)).text();
  return text.match(/(?<=dropped_connections_total\{reason=")\w+/g) ?? [];
}

describe('requests', () => {
  test('forty phones behind one address all join at once, and again', async () => {
    const { url } = await localServer();
    const { code } = await createRoom(url);
    const joinAll = () =>
      Promise.all(
        Array.from({ length: 40 }, async () => {
          expect((await fetch(`${url}/api/rooms/${code}`)).status).toBe(200);
          return Device.join(url, code, { seatToken: newSeatToken() });
        }),
      );
    await Promise.all((await joinAll()).map((phone) => phone.cut()));
    expect(await joinAll()).toHaveLength(40);
  });

  test('tables are limited for each address and in all, until some expire', async () => {
    const limits = { roomsPerAddress: 1, rooms: 2 };
    const { url, clock } = await localServer({ limits, trustProxy: 1 });
    const from = (address) => post(`${url}/api/rooms`, {}, { 'X-Forwarded-For': address });
    expect((await from('2001:db8::1')).status).toBe(201);
    expect(await refusalOf(from('2001:db8::2'))).toEqual([429, 'tooManyRooms']);
    expect((await from('192.0.2.1')).status).toBe(201);
    expect(await refusalOf(from('192.0.2.2'))).toEqual([503, 'unavailable']);
    await clock.advance(defaultLimits.unusedTableMs);
    expect((await from('192.0.2.1')).status).toBe(201);
  });

  test('a forwarded address is not believed unless a proxy is trusted', async () => {
    const { url } = await localServer({ limits: { roomsPerAddress: 1 } });
    const from = (address) => post(`${url}/api/rooms`, {}, { 'X-Forwarded-For': address });
    expect([(await from('192.0.2.1')).status, (await from('192.0.2.2')).status]).toEqual([
      201, 429,
    ]);
  });

  test('after too many wrong codes even a right one tells nothing, but players still get back in', async () => {
    const { url } = await localServer({ limits: { wrongCodesPerTenMinutes: 2 } });
    const { code, phones } = await gather(url);
    expect((await fetch(`${url}/api/rooms/AAAA`)).status).toBe(404);
    expect((await post(`${url}/matchmake/joinById/BBBB`)).status).toBe(404);
    for (const guess of ['AAAA', code]) {
      expect(await refusalOf(fetch(`${url}/api/rooms/${guess}`))).toEqual([429, 'tooManyRequests']);
      await expect(Device.join(url, guess)).rejects.toMatchObject({ code: 429 });
    }
    const back = await Device.join(url, code, phones[0].credentials);
    expect(back.identity).toEqual(phones[0].identity);
  });

  test('too many requests are refused, while health checks still pass', async () => {
    const { url } = await localServer({ limits: { requestsPerMinute: 1 } });
    await createRoom(url);
    expect(await refusalOf(post(`${url}/api/rooms`))).toEqual([429, 'tooManyRequests']);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
  });

  test('a table full of spectators turns away another, but never a player or its host', async () => {
    const { url } = await localServer({ limits: { spectators: 2 } });
    const { code, hostToken, phones } = await gather(url);
    await Device.join(url, code);
    await Device.join(url, code);
    expect(await refusalOf(post(`${url}/matchmake/joinById/${code}`))).toEqual([429, 'roomFull']);
    expect((await Device.join(url, code, phones[0].credentials)).identity.player).toBe(1);
    expect((await Device.join(url, code, { hostToken })).identity.host).toBe(true);
  });

  test('a newcomer gets a free seat at a table full of spectators', async () => {
    const { url } = await localServer({ limits: { spectators: 1 } });
    const { code } = await gather(url);
    await Device.join(url, code);
    const newcomer = await Device.join(url, code, { seatToken: newSeatToken() });
    expect(await newcomer.send({ type: 'sit', name: 'Zed' })).toEqual({ ok: true });
    await Device.join(url, code, { seatToken: newSeatToken() });
    const watcher = { seatToken: newSeatToken(), watching: true };
    expect(await refusalOf(post(`${url}/matchmake/joinById/${code}`, watcher))).toEqual([
      429,
      'roomFull',
    ]);
  });

  test('watchers who keep trying a full table use up no requests, and a player has their own', async () => {
    const { url } = await localServer({ limits: { spectators: 1, requestsPerMinute: 10 } });
    const { code, hostToken, phones } = await gather(url);
    await Device.join(url, code);
    const join = (credentials) => post(`${url}/matchmake/joinById/${code}`, credentials);
    for (let count = 0; count < 20; count++) await join({});
    expect((await join({ seatToken: newSeatToken() })).status).toBe(200);

    for (let count = 0; count < 20; count++) await fetch(`${url}/api/rooms/${code}`);
    const statuses = [];
    for (const each of [{ seatToken: newSeatToken() }, phones[0].credentials, { hostToken }]) {
      statuses.push((await join(each)).status);
    }
    expect(statuses).toEqual([429, 200, 200]);
  });

  test('pages whose table is gone count as one wrong code between them', async () => {
    const { url } = await localServer({ limits: { wrongCodesPerTenMinutes: 2 } });
    const { code } = await createRoom(url);
    for (let page = 0; page < 5; page++) {
      expect((await post(`${url}/matchmake/joinById/AAAA`)).status).toBe(404);
    }
    expect((await fetch(`${url}/api/rooms/${code}`)).status).toBe(200);
  });
});

describe('sockets', () => {
  test('a client that sends too fast is refused and stays, and one that floods is dropped', async () => {
    const { url } = await localServer({ limits: { messagesPerSecond: 2 } });
    const { host } = await gather(url, 0);
    const burst = (count) => Array.from({ length: count }, () => host.send({ type: 'ping' }));
    expect((await Promise.all(burst(20))).at(-1)).toEqual({ ok: false, reason: 'tooFast' });
    expect(host.closeCode).toBeUndefined();

    await Promise.allSettled(burst(500));
    await host.closed();
    expect(await drops(url)).toEqual(['flood']);
  });

  test('a message over the size limit closes its socket, with the code that says so', async () => {
    const { url } = await localServer();
    const { host, phones } = await gather(url);
    phones[0].socket.send(Buffer.alloc(defaultLimits.messageBytes + 1));
    await phones[0].closed();
    expect(phones[0].closeCode).toBe(1009);
    await host.until(() => !host.table.players[0].present);
  });

  test('a client that stops reading is dropped before it holds memory', async () => {
    const limits = { messagesPerSecond: 1e8, unreadBytes: 1_024, heartbeatMs: 1e8 };
    const { url } = await localServer({ limits });
    const { host, phones } = await gather(url);
    const { socket } = phones[0];
    socket.pause();
    // Each request for nothing earns a refusal, and the system's own buffers must fill first.
    for (let batch = 0; batch < 2_000 && host.table.players[0].present; batch++) {
      for (let count = 0; count < 1_000; count++) socket.send(Buffer.from([21, 1]), () => {});
      await host.sync();
    }
    expect(await drops(url)).toEqual(['notReading']);
    socket.terminate();
  });

  test('a phone that goes silent is shown as away', async () => {
    const { url } = await localServer({ limits: { heartbeatMs: 800 } });
    const { host, phones } = await startedMatch(url);
    phones[0].socket.pause();
    await host.until(() => !host.table.players[0].present);
    expect(host.table.players[1].present).toBe(true);
    phones[0].socket.terminate();
  });

  test('a quiet phone is told the time, and stays for as long as it answers pings', async () => {
    const { url, clock } = await localServer({ limits: { heartbeatMs: 500 } });
    const phone = await Device.join(url, (await createRoom(url)).code);
    await phone.until(() => phone.time === clock.now());
    await clock.advance(1_234);
    await phone.until(() => phone.time === clock.now());
    await phone.sync();
  });

  test('a socket that never finishes joining is dropped', async () => {
    const { url } = await localServer({ limits: { heartbeatMs: 200 } });
    const { code } = await createRoom(url);
    await once(await rawSocket(url, code), 'close');
    await vi.waitFor(async () => expect(await drops(url)).toEqual(['neverJoined']));
  });
});
