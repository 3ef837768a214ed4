// @module-tag long
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { range } from '@standoff/rules';
import { describe, expect, test } from 'vitest';
import { bundled, launch, serverArgs } from './child-server.ts';
import { createRoom } from './local-server.ts';
import { needs } from './programs.ts';
import { freePort } from './raw.ts';
import { scratchDir } from './scratch.ts';

const bundle = bundled();
const standIn = `"${process.execPath}" "${fileURLToPath(new URL('stand-in-tunnel.mjs', import.meta.url))}"`;
const sharedAt = /(?<=Friends anywhere join at )\S+/;

/** A PATH that starts with a folder in which the stand-in is called cloudflared. */
function pathWithStandIn() {
  const dir = scratchDir();
  writeFileSync(join(dir, 'cloudflared'), `#!/bin/sh\nexec ${standIn} "$@"\n`, { mode: 0o755 });
  return `${dir}:${process.env.PATH}`;
}

async function serve(flags, path = pathWithStandIn()) {
  const args = serverArgs(bundle, scratchDir(), flags);
  const server = launch('env', [`PATH=${path}`, process.execPath, ...args]);
  const [url] = await server.printed('stdout', /http:\/\/127\.0\.0\.1:\d+(?=\/)/);
  const address = async () => (await server.printed('stdout', sharedAt))[0];
  return { ...server, url, address };
}

async function ask(url, { method = 'GET', ...headers } = {}) {
  const sent = request(url, { method, headers, rejectUnauthorized: false, agent: false }).end();
  const [answer] = await once(sent, 'response');
  return { status: answer.statusCode, body: await text(answer) };
}

const infoAt = async (url) => (await fetch(`${url}/api/server`)).json();

describe('sharing', () => {
  needs('openssl');

  test('nothing is shared unless asked for', async () => {
    const { url, output } = await serve([]);
    expect(await infoAt(url)).not.toHaveProperty('sharing');
    expect(output.stdout).not.toContain('public address');
  });

  test('--share gives out the address, which reaches nothing that is meant for this machine', async () => {
    const server = await serve(['--share']);
    const address = await server.address();
    expect(await infoAt(server.url)).toMatchObject({ addresses: [address], sharing: 'up' });
    expect((await fetch(`${server.url}/metrics`)).status).toBe(200);
    for (const path of ['metrics', 'METRICS/', 'metrics?x']) {
      expect((await ask(address + path, { host: 'localhost' })).status).toBe(404);
    }
    const refused = await ask(`${address}api/rooms`, { method: 'POST' });
    expect([refused.status, JSON.parse(refused.body).error]).toEqual([403, 'guestsOnly']);
    const { code } = await createRoom(server.url);
    expect((await ask(`${address}api/rooms/${code}`)).status).toBe(200);
  });

  test('--share-hosting lets guests open tables', async () => {
    const address = await (await serve(['--share', '--share-hosting'])).address();
    expect((await ask(`${address}api/rooms`, { method: 'POST' })).status).toBe(201);
  });

  test('25 guests are not taken for one, and none can pass for another', async () => {
    const server = await serve(['--share', '--limit', 'requestsPerMinute=2']);
    const url = `${await server.address()}api/server`;
    const as = (guest, claimed) =>
      ask(url, {
        'x-stand-in-guest': `203.0.113.${guest}`,
        'x-forwarded-for': `198.51.100.${claimed}`,
      });
    for (const guest of range(1, 25)) expect((await as(guest, 1)).status).toBe(200);
    expect([(await as(1, 2)).status, (await as(1, 3)).status]).toEqual([200, 429]);

    // At the server's own port, nobody is believed.
    const direct = [];
    for (const claimed of range(1, 3)) {
      const headers = { 'x-forwarded-for': `198.51.100.${claimed}` };
      direct.push((await fetch(`${server.url}/api/server`, { headers })).status);
    }
    expect(direct).toEqual([200, 200, 429]);
  });

  test('a command that leads to the server’s own port is still known by its headers', async () => {
    const port = await freePort();
    const command = `${standIn} http://127.0.0.1:${port}`;
    const server = await serve(['--port', `${port}`, '--share-command', command]);
    expect((await ask(`${await server.address()}metrics`)).status).toBe(404);
    expect((await fetch(`${server.url}/metrics`)).status).toBe(200);
  });

  test.each(['SIGTERM', 'SIGINT', 'SIGHUP'])(
    'the tunnel ends with the server, on %s',
    async (signal) => {
      // Behind `tail`, the stand-in does not see the server go, and so has to be ended.
      const server = await serve([
        '--share-command',
        `tail -f /dev/null | ${standIn} http://127.0.0.1:{port}`,
      ]);
      const { port } = new URL(await server.address());
      expect(await server.kill(signal)).toBe(0);
      const refusal = () =>
        once(connect(port, '127.0.0.1').end(), 'connect').catch(({ code }) => code);
      await expect.poll(refusal, { timeout: 20_000 }).toBe('ECONNREFUSED');
    },
  );

  test('without cloudflared, the server says how to get it and serves at home', async () => {
    const server = await serve(['--share'], scratchDir());
    await server.printed('stderr', /cannot share without cloudflared.*Install/);
    expect(await infoAt(server.url)).not.toHaveProperty('sharing');
  });
});

describe('at a terminal', () => {
  needs('script');

  test('S starts the tunnel, and Ctrl+C still stops the server', async () => {
    const command = [process.execPath, ...serverArgs(bundle, scratchDir())].map(
      (word) => `'${word}'`,
    );
    const script = ['script', '--quiet', '--return', '--command', command.join(' '), '/dev/null'];
    const terminal = launch('env', [`PATH=${pathWithStandIn()}`, ...script], 'pipe');
    const [url] = await terminal.printed('stdout', /http:\/\/127\.0\.0\.1:\d+(?=\/)/);
    await terminal.printed('stdout', /Press S/);
    expect((await infoAt(url)).sharing).toBe('byKey');
    terminal.child.stdin.write('s');
    const [address] = await terminal.printed('stdout', sharedAt);
    expect((await infoAt(url)).publicAddress).toBe(address);
    terminal.child.stdin.write('\u0003');
    expect(await terminal.exited).toBe(0);
  });
});
