import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { CODE_ALPHABET } from '@standoff/protocol';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../src/store/database.ts';
import { SqliteStore } from '../src/store/sqlite.ts';
import { createRoom, localServer, lock, post, startedMatch } from './local-server.ts';
import { rawRequest } from './raw.ts';
import { scratchDir } from './scratch.ts';
import { storedTables } from './stored.ts';

const page = '<base href="/"><meta name="standoff-build" content=""><p>Standoff</p>';

function webDir() {
  const dir = join(scratchDir(), 'web');
  mkdirSync(join(dir, 'assets'), { recursive: true });
  writeFileSync(join(dir, '../secret.txt'), 'outside');
  writeFileSync(join(dir, 'index.html'), page);
  writeFileSync(join(dir, 'icon.svg'), '<svg/>');
  writeFileSync(join(dir, 'assets/app-1.js'), 'plain');
  writeFileSync(join(dir, 'assets/app-1.js.br'), brotliCompressSync('brotli'));
  writeFileSync(join(dir, 'assets/app-1.js.gz'), gzipSync('gzip'));
  return dir;
}

describe('tables', () => {
  test('a new table has a code and a host token, and is found in any case', async () => {
    const { url } = await localServer();
    const { code, hostToken } = await createRoom(url, { game: 'heist', settings: { rounds: 2 } });
    expect(code).toMatch(new RegExp(`^[${CODE_ALPHABET}]{4}$`));
    expect(hostToken).toMatch(/^[\w-]{32}$/);
    const summary = await (await fetch(`${url}/api/rooms/ ${code.toLowerCase()}`)).json();
    const open = { players: 0, playing: false, locked: false, full: false };
    expect(summary).toEqual({ code, game: 'heist', ...open });
    expect((await fetch(`${url}/api/rooms/AAAA`)).status).toBe(404);
  });

  test.each([
    [{ game: 'chess' }, 'game'],
    [{ game: 7 }, 'game'],
    [{ settings: [] }, 'settings'],
    [{ game: 'duel', settings: { target: 4 } }, 'settings.target'],
    [{ game: 'duel', settings: { rounds: 4 } }, 'settings.rounds'],
    [{ colour: 'red' }, 'colour'],
    [[], 'body'],
    ['{"game"', undefined],
  ])('the request %j is refused, naming %s', async (body, field) => {
    const { url } = await localServer();
    const response = await post(`${url}/api/rooms`, body);
    const refusal = await response.json();
    expect([response.status, refusal.error, refusal.field]).toEqual([400, 'badRequest', field]);
  });
});

test('a replay is served as JSON and not indexed, and a wrong id counts as a wrong guess', async () => {
  const store = new SqliteStore(openDatabase(scratchDir()));
  const id = 'a-_9'.repeat(8);
  await store.saveReplay(id, '{"game":"duel"}', 3_600_000);
  const limits = { wrongCodesPerTenMinutes: 2 };
  const { url } = await localServer({ openStore: () => store, limits });
  const get = (name) => fetch(`${url}/api/replays/${name}`);
  const response = await get(id);
  expect(await response.text()).toBe('{"game":"duel"}');
  expect(response.headers.get('content-type')).toContain('application/json');
  expect(response.headers.get('x-robots-tag')).toBe('noindex');
  const statuses = [];
  for (const name of ['b'.repeat(32), 'short', id]) statuses.push((await get(name)).status);
  expect(statuses).toEqual([404, 404, 429]);
});

describe('the web client', () => {
  test('every page is the one document, with its build, and is never cached unchecked', async () => {
    const { url } = await localServer({ webDir: webDir() });
    const { build } = await (await fetch(`${url}/api/server`)).json();
    expect(build).toMatch(/^\w{16}$/);
    for (const path of [
      '',
      'BCDF',
      'bcdf/',
      'BCDFHK',
      'BCDF/narrator',
      'BCDF.',
      'BCDF)',
      'BCDF%20',
      'BCDF/watch.',
      'rules',
      'rules/duel',
      'try/heist',
      'replay',
      `replay/${'a-_9'.repeat(8)}`,
    ]) {
      const response = await fetch(`${url}/${path}`);
      expect(await response.text()).toBe(page.replace('content=""', `content="${build}"`));
      expect(response.headers.get('cache-control')).toBe('no-cache');
    }
  });

  test("a link preview's picture has a whole address: the public one, or else the one asked at", async () => {
    const dir = webDir();
    writeFileSync(join(dir, 'index.html'), '<meta property="og:image" content="preview.jpg">');
    const picture = async (url, headers) =>
      /content="(.*)"/.exec(await (await fetch(`${url}/BCDF`, { headers })).text())[1];

    const { url } = await localServer({ webDir: dir, trustProxy: 1 });
    expect(await picture(url)).toBe(`${url}/preview.jpg`);
    const proxied = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'example.org' };
    expect(await picture(url, proxied)).toBe('https://example.org/preview.jpg');
    expect(await picture(url, { 'X-Forwarded-Host': '"><b>' })).toBe('/preview.jpg');
  });

  test('a new build is served, under a new name, without a restart', async () => {
    const dir = webDir();
    const { url } = await localServer({ webDir: dir });
    const build = async () => (await (await fetch(`${url}/api/server`)).json()).build;
    const before = await build();
    writeFileSync(join(dir, 'index.html'), `${page}!`);
    writeFileSync(join(dir, 'assets/app-2.js'), 'new');
    expect(await build()).not.toBe(before);
    expect(await (await fetch(`${url}/assets/app-2.js`)).text()).toBe('new');
  });

  test.each([
    ['gzip, br', 'brotli'],
    ['gzip', 'gzip'],
    ['identity', 'plain'],
  ])('an asset asked for with %s comes %s, to be kept for good', async (accepted, text) => {
    const { url } = await localServer({ webDir: webDir() });
    const headers = { 'Accept-Encoding': accepted };
    const response = await fetch(`${url}/assets/app-1.js`, { headers });
    expect(await response.text()).toBe(text);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toContain('immutable');
  });

  test('nothing else is served, inside the folder or out of it', async () => {
    const { url } = await localServer({ webDir: webDir() });
    const paths = [
      '/BCDFHKM',
      '/rules/chess',
      '/assets',
      '/assets/gone.js',
      '/index.html',
      '*',
      '/../..',
    ];
    for (const path of [...paths, '/../secret.txt', '/assets/..%2f..%2fsecret.txt', '/%00']) {
      expect(await rawRequest(url, [`GET ${path} HTTP/1.1`, 'Host: x']), path).toBe(404);
    }
  });

  test('a browser that asks for an unknown page gets the client, and a program gets JSON', async () => {
    const { url } = await localServer({ webDir: webDir() });
    const browser = { Accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };
    const answer = async (path, headers) => {
      const response = await fetch(`${url}/${path}`, { headers });
      return `${response.status} ${response.headers.get('content-type').split(';')[0]}`;
    };
    for (const path of ['no/such/page', 'rules/chess', 'BCDFHKM', '%E0%A4%A', 'index.html']) {
      expect(await answer(path, browser), path).toBe('404 text/html');
      expect(await answer(path), path).toBe('404 application/json');
    }
    for (const path of ['api/nothing', 'api/rooms/AAAA', 'matchmake/nothing']) {
      expect(await answer(path, browser), path).toBe('404 application/json');
    }
  });

  test('a browser is told in plain words that the client has not been built', async () => {
    const { url } = await localServer({ webDir: scratchDir() });
    const response = await fetch(url, { headers: { Accept: 'text/html' } });
    expect(response.status).toBe(503);
    expect(await response.text()).toBe('The web client has not been built.');
  });

  test('under a sub-path it works whether or not the proxy strips it', async () => {
    const publicUrl = new URL('https://example.org/games/standoff/');
    const { url } = await localServer({ webDir: webDir(), publicUrl });
    for (const base of [url, `${url}/games/standoff`]) {
      expect(await (await fetch(`${base}/BCDF`)).text()).toContain('href="/games/standoff/"');
      expect((await fetch(`${base}/icon.svg`)).status).toBe(200);
      const { addresses } = await (await fetch(`${base}/api/server`)).json();
      expect(addresses).toEqual([publicUrl.href]);
      expect(await (await startedMatch(base)).phones[0].act(lock('guard'))).toEqual({ ok: true });
    }
  });
});

describe('headers', () => {
  test('a URL that cannot be parsed is refused without waiting for its body', async () => {
    const { url } = await localServer();
    const request = ['PUT http://[/ HTTP/1.1', 'Host: x', 'Transfer-Encoding: chunked'];
    expect(await rawRequest(url, request)).toBe(400);
  });

  test('an idle connection is kept for longer than a proxy keeps it', async () => {
    const { url } = await localServer();
    const { headers } = await fetch(`${url}/healthz`);
    expect(headers.get('keep-alive')).toBe('timeout=130');
  });

  test('the policy allows only the site itself, and asks nothing of plain HTTP', async () => {
    const { url, port } = await localServer({ webDir: webDir() });
    const { headers } = await fetch(url);
    const policy = headers.get('content-security-policy');
    expect(policy).toContain(`default-src 'self';connect-src 'self' ws://127.0.0.1:${port};`);
    expect(policy).toContain("base-uri 'self'");
    expect(policy).not.toMatch(/unsafe|\*|upgrade-insecure/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(headers.has('strict-transport-security')).toBe(false);
    expect(headers.has('cross-origin-opener-policy')).toBe(false);
  });
});

describe('for the operator', () => {
  test('health and metrics tell what the server is doing', async () => {
    const { url } = await localServer();
    const { phones } = await startedMatch(url);
    await phones[0].act(lock('blast'));
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
    expect(lines).toContain('standoff_tables 1');
    expect(lines).toContain('standoff_connections 3');
    expect(lines).toContain('standoff_commands_total{result="needsEnergy"} 1');
    expect(lines).toContainEqual(expect.stringMatching(/^process_resident_memory_bytes \d+/));
  });

  test('no token is stored, and no token or name is logged', async () => {
    const { url, lines, dataDir } = await localServer();
    const { code, hostToken, phones } = await startedMatch(url);
    await post(`${url}/matchmake/joinById/${code}`, `{"hostToken":"${hostToken}"`);
    await phones[0].send({ type: 'sit', name: 'Player 0', ...phones[0].credentials });
    const stored = JSON.stringify((await storedTables(dataDir)).get(code));
    expect(stored).toContain('Player 0');
    expect(lines.join()).toContain('serving');
    expect(lines.join()).not.toContain('Player');
    for (const token of [hostToken, phones[0].credentials.seatToken]) {
      expect(stored + lines.join()).not.toContain(token);
    }
  });
});
