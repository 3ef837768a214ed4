// @module-tag long
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { range } from '@standoff/rules';
import { describe, expect, test } from 'vitest';
import { bundled, childServer, launch, serverArgs } from './child-server.ts';
import {
  eventually,
  expectFinish,
  expectMidRound,
  follow,
  playToMidRound,
  startMember,
} from './cluster-rig.ts';
import { Device } from './device.ts';
import { createRoom, gather, lock, post } from './local-server.ts';
import { needs, startRedis } from './programs.ts';
import { freePort } from './raw.ts';
import { scratchDir } from './scratch.ts';
import { wireTo } from './wire.ts';

const bundle = bundled();
const status = async (url: string) => (await fetch(url)).status;

async function midRound(url: string) {
  const party = await gather(url, 2, { game: 'duel', settings: { target: 1 } });
  await playToMidRound(party.host, party.phones);
  return party;
}

async function expectPause(phone: Device) {
  expect(await phone.act(lock('guard'))).toEqual({ ok: false, reason: 'storageFailed' });
  expect(phone.table.match.clock).toMatchObject({ reason: 'storage' });
}

describe('with --redis-url', () => {
  needs('redis-server');

  test('a password with a % in it works when it is written as %25', async () => {
    const { port } = await startRedis('requirepass 100%sure');
    const flags = ['--redis-url', `redis://:100%25sure@127.0.0.1:${port}`];
    const { url } = await childServer(serverArgs(bundle, scratchDir(), flags));
    await midRound(url);
  });

  test('with no proxy and no other flag, any server takes any code, and limits are shared', async () => {
    const redis = await startRedis();
    const flags = ['--limit', 'wrongCodesPerTenMinutes=2'];
    const [one, two] = await Promise.all([1, 2].map(() => startMember(bundle, redis.url, flags)));
    const { code, host, phones } = await midRound(one.url);
    const relayed = await Device.join(two.url, code, phones[1].credentials);
    expect([await two.metric('tables'), await two.metric('relayed_connections')]).toEqual([0, 1]);
    await expectFinish(host, [phones[0], relayed]);
    await relayed.cut();
    await eventually(async () => expect(await one.metric('connections')).toBe(3));
    expect(await two.metric('relayed_connections')).toBe(0);

    const requestsLeft = async ({ url }) =>
      Number((await fetch(`${url}/api/server`)).headers.get('ratelimit-remaining'));
    expect((await requestsLeft(one)) - (await requestsLeft(two))).toBe(1);
    const guesses = [];
    for (const [{ url }, guess] of [
      [one, 'AAAA'],
      [two, 'EEEE'],
      [one, 'IIII'],
    ]) {
      guesses.push(await status(`${url}/api/rooms/${guess}`));
    }
    expect(guesses).toEqual([404, 404, 429]);
    await Device.join(two.url, code, phones[0].credentials);
    expect((await redis.client.keys('standoff:count:*')).join()).not.toContain('127.0.0.1');
  });

  test('while Redis is killed or full a table pauses and says so, then resumes with nothing lost', async () => {
    const redis = await startRedis();
    const [one, two] = await Promise.all([1, 2].map(() => startMember(bundle, redis.url)));
    const { code, host, phones } = await midRound(one.url);
    const spectator = await Device.join(two.url, code);
    const resumed = () => phones[1].until(() => 'origin' in phones[1].table.match.clock);

    await redis.kill();
    await expectPause(phones[1]);
    await spectator.until(() => spectator.table.match.clock.reason === 'storage');
    await eventually(async () => expect(await one.metric('redis_up')).toBe(0));
    for (const { url } of [one, two]) expect(await status(`${url}/api/rooms/${code}`)).toBe(503);
    expect([
      await status(`${one.url}/healthz`),
      (await post(`${one.url}/api/rooms`)).status,
    ]).toEqual([503, 503]);
    await redis.start();
    await resumed();

    await redis.client.config('SET', 'maxmemory', 1);
    await expectPause(phones[1]);
    // Colyseus writes to Redis as a client leaves, and does not expect a refusal.
    await spectator.cut();
    await redis.client.config('SET', 'maxmemory', 0);
    await resumed();

    // Read back from Redis, by the other server.
    expect([host, ...phones].map(({ closeCode }) => closeCode)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(await one.kill('SIGTERM')).toBe(0);
    const [back, ...others] = await Promise.all(
      [host, ...phones].map((device) => follow(two.url, device)),
    );
    expectMidRound(others);
    await expectFinish(back, others);
    expect(one.output.stderr).not.toContain('Player');
  });

  test('a server that alone is cut off from Redis sends its phones after their table', async () => {
    const redis = await startRedis();
    const wire = await wireTo(redis.port);
    const two = await startMember(bundle, redis.url);
    const one = await startMember(bundle, wire.url);
    const { phones } = await midRound(one.url);
    wire.losing.requests = true;
    await expectPause(phones[1]);
    await Promise.all(phones.map((phone) => phone.closed()));
    expectMidRound(await Promise.all(phones.map((phone) => follow(two.url, phone))));
  });

  test('a damaged table is set aside, and a Redis that may lose moves is warned of', async () => {
    const redis = await startRedis('appendonly no\nmaxmemory-policy allkeys-lru');
    await redis.client.hset('standoff:table:BCDF', 'record', '{"code":', 'length', 0);
    const { url, output } = await startMember(bundle, redis.url);
    expect(await status(`${url}/api/rooms/BCDF`)).toBe(404);
    expect(await redis.client.keys('standoff:*:BCDF*')).toEqual([
      expect.stringContaining('damaged'),
    ]);
    expect(output.stderr).toMatch(/set appendonly yes.*set maxmemory-policy noeviction/s);
  });

  test('once codes are crowded, a new table has a longer one, which works like any other', async () => {
    const redis = await startRedis();
    await redis.client.zadd('standoff:tables', ...range(1, 2_532).flatMap((n) => [Date.now(), n]));
    const { code, phones } = await gather((await startMember(bundle, redis.url)).url);
    expect([code.length, phones[1].table.players.length]).toEqual([5, 2]);
  });

  test('a Redis that is absent, locked or of another format is refused in one line', async () => {
    const locked = await startRedis('requirepass right');
    const newer = await startRedis();
    await newer.client.set('standoff:format', 99);
    const cases = [
      [`redis://127.0.0.1:${await freePort()}`, /ECONNREFUSED/],
      [`redis://:mistaken@127.0.0.1:${locked.port}`, /WRONGPASS/],
      [newer.url, /format 99/],
    ];
    for (const [url, reason] of cases) {
      const args = serverArgs(bundle, scratchDir(), ['--redis-url', url]);
      const { exited, output } = launch(process.execPath, args);
      expect(await exited).not.toBe(0);
      expect(output.stderr).toMatch(/^standoff: cannot use Redis at [\d.:]+: .*\n$/);
      expect(output.stderr).toMatch(reason);
      expect(output.stderr).not.toContain('mistaken');
    }
  });
});

test('without --redis-url, the server runs with the code for Redis deleted', async () => {
  const copy = scratchDir();
  cpSync(dirname(bundle), copy, { recursive: true });
  const chunks = readdirSync(copy).filter((name) => name.endsWith('.mjs'));
  const forRedis = chunks.filter((name) =>
    readFileSync(join(copy, name), 'utf8').includes('evalsha'),
  );
  expect(forRedis).not.toEqual([]);
  for (const name of forRedis) rmSync(join(copy, name));
  const { url } = await childServer(serverArgs(join(copy, 'main.mjs'), scratchDir()));
  expect(await createRoom(url)).toHaveProperty('code');
});
