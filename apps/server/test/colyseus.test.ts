// Each of these goes wrong in Colyseus as it ships.
import { once } from 'node:events';
import { matchMaker, Protocol } from '@colyseus/core';
import { games } from '@standoff/rules';
import { Packr } from 'msgpackr';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Table } from '../src/table/table.ts';
import { Device } from './device.ts';
import { createRoom, gather, localServer, lock, post, startedMatch } from './local-server.ts';
import { rawRequest, rawSocket, reserve, upgradeHeaders } from './raw.ts';

afterEach(() => vi.restoreAllMocks());

describe('matchmaking', () => {
  test.each([
    ['Host: [not a host', 'X-Forwarded-Proto: https'],
    ['Host: localhost', 'X-Forwarded-Proto: https, http'],
  ])('a join with the headers %j and %j is answered', async (...headers) => {
    const { url } = await localServer({ trustProxy: 1 });
    const { code } = await createRoom(url);
    const request = [`POST /matchmake/joinById/${code} HTTP/1.1`, ...headers, 'Content-Length: 2'];
    expect(await rawRequest(url, request, '{}')).toBe(200);
  });

  test('a join has the same limit on its body as any request', async () => {
    const { url } = await localServer();
    const { code } = await createRoom(url);
    for (const path of [`matchmake/joinById/${code}`, 'api/rooms']) {
      expect((await post(`${url}/${path}`, { game: 'x'.repeat(5_000) })).status).toBe(413);
    }
  });

  test('a client cannot create a room, or get into one without its code', async () => {
    const { url } = await localServer();
    const { code } = await createRoom(url);
    for (const path of ['create/table', 'join/table', 'joinOrCreate/table', `reconnect/${code}`]) {
      expect((await post(`${url}/matchmake/${path}`, {})).status).toBe(404);
    }
    expect(await matchMaker.query()).toHaveLength(1);
  });

  test('another site is granted nothing', async () => {
    const { url } = await localServer();
    const { code } = await createRoom(url);
    const headers = { Origin: 'https://example.org', 'Access-Control-Request-Method': 'POST' };
    for (const method of ['OPTIONS', 'POST']) {
      const response = await fetch(`${url}/matchmake/joinById/${code}`, { method, headers });
      expect([...response.headers.keys()].join()).not.toContain('access-control');
    }
  });

  test('tables made in the same instant never share a code', async () => {
    const { url } = await localServer({ limits: { roomsPerAddress: 800 } });
    const codes = new Set();
    // Among this many codes drawn blindly, six pairs would be alike.
    for (let batch = 0; batch < 16; batch++) {
      const rooms = await Promise.all(Array.from({ length: 50 }, () => createRoom(url)));
      for (const { code } of rooms) codes.add(code);
    }
    expect(codes.size).toBe(800);
  });

  test('a socket needs a fresh reservation, and the built-in reconnection is shut', async () => {
    const { url } = await localServer();
    const { code } = await createRoom(url);
    const path = await reserve(url, code);
    const upgrade = (target) => rawRequest(url, [`GET ${target} HTTP/1.1`, ...upgradeHeaders]);
    const refused = ['/', '*', 'http://[/', `/x/${code}?sessionId=__proto__`];
    for (const target of [...refused, `${path}&reconnectionToken=x`]) {
      expect(await upgrade(target), target).toBeOneOf([400, 404]);
    }
    expect([await upgrade(path), await upgrade(path)]).toEqual([101, 404]);
  });
});

describe('messages', () => {
  test('a throw in a handler is logged, and the room carries on', async () => {
    const { url, errors } = await localServer();
    const [ann] = (await startedMatch(url)).phones;
    vi.spyOn(Table.prototype, 'submit').mockRejectedValueOnce(new Error('planted'));
    expect(await ann.act(lock('guard'))).toEqual({ ok: false, reason: 'serverFault' });
    expect(errors()).toMatchObject([{ err: { message: 'planted' } }]);
    expect(await ann.act(lock('guard'))).toEqual({ ok: true });
  });

  test('a bad or unknown request gets a typed refusal, and nothing disconnects', async () => {
    const { url } = await localServer();
    const { host } = await gather(url, 0);
    for (const type of ['unknown', '__proto__', 'x'.repeat(200), 7]) {
      host.room.send(type, { type: 'ping' });
      expect(await host.room.request(type, {})).toEqual({ ok: false, reason: 'badMessage' });
    }
    const deep = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`);
    for (const message of [undefined, null, 'ping', { type: 'dance' }, new Date(), deep]) {
      expect(await host.send(message)).toMatchObject({ ok: false, reason: 'badMessage' });
    }
    const shared = ['x'];
    host.room.packr = new Packr({ structuredClone: true });
    const withReferences = { type: 'call', turn: 0, action: [shared, shared] };
    expect(await host.send(withReferences)).toEqual({ ok: false, reason: 'badMessage' });
    host.room.packr = new Packr();
    expect(await host.send({ type: 'setTempo', pace: 'quick', narrator: undefined })).toEqual({
      ok: true,
    });
  });
});

describe('state', () => {
  test('no room has a ticking timer, and a move is published without one', async () => {
    const { url } = await localServer();
    const intervals = vi.spyOn(globalThis, 'setInterval');
    const { host, phones } = await startedMatch(url);
    await phones[0].act(lock('guard'));
    await host.until(() => host.table.match.view.locked[0]);
    expect(intervals.mock.calls.filter(([, ms]) => ms < 24 * 3_600_000)).toEqual([]);
  });

  test('a state larger than the default buffer reaches a joiner whole', async () => {
    const { url } = await localServer();
    const story = Array.from({ length: 2_000 }, (_, line) => ({ line, text: 'once upon a time' }));
    const { publicView } = games.duel;
    vi.spyOn(games.duel, 'publicView').mockImplementation((state) => ({
      ...publicView(state),
      story,
    }));
    const { code, host } = await startedMatch(url);
    expect(host.table.match.view.story).toEqual(story);
    expect((await Device.join(url, code)).table.match.view).toEqual(host.table.match.view);
  });

  test('a patch that is still waiting for its client is not overwritten by the next', async () => {
    const { url } = await localServer();
    const { code, host, phones } = await gather(url);
    const room = matchMaker.getLocalRoomById(code);
    const { outbox } = room.clients[1].ref;
    outbox.hold(60_000);
    await host.must({ type: 'lock', locked: true });
    await host.must({ type: 'setTheme', theme: 'water' });
    outbox.flush();
    await phones[0].until(() => phones[0].table.theme === 'water');
    expect(phones[0].table).toEqual(host.table);
  });

  test("a phone that lags as it joins is never sent the last round's secret", async () => {
    const { url, clock } = await localServer();
    const { code, phones } = await startedMatch(url);
    await phones[0].act(lock('charge'));
    const lagging = await rawSocket(url, code, phones[0].credentials);
    await phones[1].act(lock('guard'));
    await clock.advance(3_000);

    const frames = [];
    lagging.on('message', (frame) => frames.push(frame));
    lagging.send(Buffer.from([Protocol.JOIN_ROOM]));
    lagging.ping();
    await once(lagging, 'pong');
    const secrets = frames.filter((frame) => frame.includes('secrets'));
    expect(secrets).toHaveLength(1);
    expect(secrets[0].includes('charge')).toBe(false);
    expect(frames.at(-1)[0]).toBe(Protocol.ROOM_STATE);
  });
});
