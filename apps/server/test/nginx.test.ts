// @module-tag long
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { localServer, lock, startedMatch } from './local-server.ts';
import { trustedCertificates } from './node-socket.ts';
import { deployed, needs, runNginx } from './programs.ts';
import { freePort } from './raw.ts';
import { scratchDir } from './scratch.ts';

needs('nginx');

/** In place of sixty seconds and five, so that the test need not take three minutes. */
const READ_TIMEOUT = '5s';
const HEARTBEAT_MS = 1_400;

/** Runs deploy/nginx.conf with only its ports, certificate and timeout changed. */
async function startNginx(port: number, upstream: number) {
  const dir = scratchDir();
  const [key, certificate] = ['privkey.pem', 'fullchain.pem'].map((name) => join(dir, name));
  const selfSigned =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...selfSigned.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'pipe',
  });
  const site = deployed('nginx.conf')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:2567', `127.0.0.1:${upstream}`)
    .replaceAll('/etc/ssl/example.org', dir)
    .replace('proxy_read_timeout 60s', `proxy_read_timeout ${READ_TIMEOUT}`);
  expect(site).toContain(`proxy_read_timeout ${READ_TIMEOUT}`);
  return { ...runNginx(site), ca: readFileSync(certificate) };
}

/** Node's own fetch cannot be told to trust a certificate. */
function fetchTrusting(ca: Buffer) {
  return (url, { method, headers, body } = {}) =>
    new Promise<Response>((resolve, reject) => {
      const options = { ca, method, headers: Object.fromEntries(new Headers(headers)) };
      request(url, options, async (res) => {
        resolve(new Response(await text(res), { status: res.statusCode, headers: res.headers }));
      })
        .on('error', reject)
        .end(body);
    });
}

test('behind the example nginx, under a sub-path and HTTPS, everything works and a quiet table stays up', async () => {
  const webDir = scratchDir();
  mkdirSync(join(webDir, 'assets'));
  writeFileSync(join(webDir, 'index.html'), '<base href="/">');
  writeFileSync(join(webDir, 'assets/app.js'), 'app');
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/standoff`;
  const limits = { heartbeatMs: HEARTBEAT_MS, roomsPerAddress: 1 };
  const server = await localServer({
    webDir,
    limits,
    publicUrl: new URL(`${url}/`),
    trustProxy: 1,
  });
  const { ca } = await startNginx(port, server.port);
  trustedCertificates.push(ca);
  vi.stubGlobal('fetch', fetchTrusting(ca));
  onTestFinished(() => void vi.unstubAllGlobals());
  await vi.waitFor(() => fetch(`${url}/healthz`), 30_000);

  const { code, host, phones } = await startedMatch(url);
  const page = await fetch(`${url}/${code}/narrator`);
  expect(await page.text()).toBe('<base href="/standoff/">');
  expect(page.headers.get('strict-transport-security')).toContain('max-age');
  expect(page.headers.get('content-security-policy')).toContain(`wss://127.0.0.1:${port}`);
  expect(await (await fetch(`${url}/assets/app.js`)).text()).toBe('app');
  expect((await fetch(url)).headers.get('location')).toBe(`${url}/`);
  expect((await (await fetch(`${url}/api/server`)).json()).addresses).toEqual([`${url}/`]);
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
  const disguised = { method: 'POST', headers: { 'X-Forwarded-For': '192.0.2.1' } };
  expect((await fetch(`${url}/api/rooms`, disguised)).status).toBe(429);

  // Three times nginx's patience, as three minutes is.
  let heartbeats = 0;
  host.socket.on('ping', () => heartbeats++);
  await vi.waitUntil(() => heartbeats >= 7 || host.closeCode, 60_000);
  expect(host.table.players.map(({ present }) => present)).toEqual([true, true]);
  expect(await phones[0].act(lock('guard'))).toEqual({ ok: true });
  await host.sync();
});
