// @module-tag long
import { exec, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { COMMAND } from '@standoff/protocol';
import { readTable, TableState } from '@standoff/protocol/state';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { readManifest, root } from '../../../scripts/lib/run.mjs';
import { userEnv } from '../../../scripts/lib/user-env.ts';

globalThis.WebSocket ??= WebSocket;
const { Client } = await import('@colyseus/sdk');

/** Each test installs and builds the whole project, perhaps with an empty cache. */
const slow = { timeout: 600_000 };
const patiently = { timeout: 60_000, interval: 50 };

const folder = join(tmpdir(), `standoff-install-${randomUUID()}`);
/** As a second download might be named, in a home folder that is not ASCII. */
const clone = join(folder, 'José [家]', 'standoff (1)');

async function shell(command, cwd) {
  const { stdout } = await promisify(exec)(command, { cwd, env: userEnv });
  return stdout.trim();
}

// The files as they stand, committed or not, with nothing installed or built.
beforeAll(async () => {
  const filter = (path) => !['.git', 'node_modules', 'dist'].includes(basename(path));
  cpSync(root, clone, { recursive: true, filter });
  const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
  await shell(`git init -q && git add -A && git ${author} commit -q -m Copy`, clone);
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

async function installAndServe(name, source) {
  const cwd = join(folder, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await shell(`npm install --prefer-offline --no-audit --no-fund "${source}"`, cwd);
  const { version, bin } = readManifest('.');
  expect(await shell(`${join('node_modules', '.bin', 'standoff')} --version`, cwd)).toBe(version);

  const port = await freePort();
  const flags = ['--host', '127.0.0.1', '--port', String(port), '--data-dir', join(cwd, 'data')];
  const command = join(cwd, 'node_modules/standoff', bin.standoff);
  const stdio = ['ignore', 'ignore', 'inherit'];
  const server = spawn(process.execPath, [command, ...flags], {
    cwd,
    env: { ...userEnv, STANDOFF_LOG_LEVEL: 'warn' },
    stdio,
  });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => download(`${url}/healthz`), patiently);
  return url;
}

async function download(url) {
  const response = await fetch(url);
  expect(response.status, String(url)).toBe(200);
  return { type: response.headers.get('content-type'), body: await response.text() };
}

/** Downloads the files that a text names, and checks their type. Gives them with their URLs. */
async function linked(text, base, pattern, type) {
  const urls = [...text.matchAll(pattern)].map(([, link]) => new URL(link, base));
  expect(urls, `links to ${type}`).not.toEqual([]);
  const files = await Promise.all(urls.map(async (url) => ({ url, ...(await download(url)) })));
  for (const file of files) expect(file.type).toContain(type);
  return files;
}

async function expectPage(url) {
  const { body } = await download(url);
  await linked(body, url, /src="([^"]+\.js)"/g, 'javascript');
  const [style] = await linked(body, url, /href="([^"]+\.css)"/g, 'text/css');
  await linked(style.body, style.url, /url\(([^)]+\.woff2)\)/g, 'font');
}

async function expectDuel(url) {
  const created = await fetch(`${url}/api/rooms`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ game: 'duel', settings: { target: 1 } }),
  });
  const { code, hostToken } = await created.json();
  const enter = async (credentials) => {
    const room = await new Client(url).joinById(code, credentials, TableState);
    room.onMessage('*', () => {});
    return room;
  };
  const send = async (room, command) =>
    expect(await room.request(COMMAND, command)).toMatchObject({ ok: true });

  const host = await enter({ hostToken });
  const players = [];
  for (const name of ['Ada', 'Bo']) {
    const player = await enter({ seatToken: name.repeat(16) });
    await send(player, { type: 'sit', name });
    players.push(player);
  }
  const table = () => readTable(host.state);
  const until = (condition) => vi.waitUntil(() => host.state.code && condition(table()), patiently);

  await until(({ players }) => players.length === 2);
  await send(host, { type: 'start', turn: table().turn });
  const rounds = [
    ['charge', 'charge'],
    ['charge', 'blast'],
  ];
  for (const [played, moves] of rounds.entries()) {
    await until(({ match }) => match?.view.phase === 'choose' && match.view.round === played + 1);
    const { turn } = table();
    for (const [seat, move] of moves.entries()) {
      await send(players[seat], { type: 'act', turn, action: { type: 'lock', move } });
    }
  }
  await until(({ match }) => match.winners);
  const { winners, seats } = table().match;
  expect(winners.map((seat) => seats[seat].name)).toEqual(['Bo']);
  await Promise.all([host, ...players].map((room) => room.leave()));
}

it('installed from a packed tarball, standoff serves its page and a Duel', slow, async () => {
  const tarball = await shell('npm pack --silent', clone);
  const url = await installAndServe('from-tarball', join(clone, tarball));
  await expectPage(url);
  await expectDuel(url);
});

// The same `prepare` builds both. From git, npm first installs every tool and runs it twice.
it('installed from a git URL, standoff serves its page and a Duel', slow, async () => {
  const url = await installAndServe('from-git', `git+${pathToFileURL(clone)}`);
  await expectPage(url);
  await expectDuel(url);
});
