import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { PATIENT_HEARTBEAT } from './limits.ts';
import { test as base, expect } from './party.ts';

/** A server for one test alone, with its own data and its own copy of the client. */
class OwnServer {
  dir = mkdtempSync(join(tmpdir(), 'standoff-own-'));
  webDir = join(this.dir, 'web');

  program = 'dist/standoff.js';
  nodeFlags = [];
  flags = [];

  constructor(port) {
    this.port = port;
    this.url = `http://127.0.0.1:${port}/`;
    cpSync('dist/web', this.webDir, { recursive: true });
  }

  async start() {
    const args = [
      '--host',
      '127.0.0.1',
      '--port',
      `${this.port}`,
      '--data-dir',
      this.dir,
      ...this.flags,
    ];
    const env = {
      PATH: process.env.PATH,
      STANDOFF_WEB_DIR: this.webDir,
      STANDOFF_LOG_LEVEL: 'warn',
    };
    this.child = spawn(process.execPath, [...this.nodeFlags, this.program, ...args], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    this.exited = once(this.child, 'exit');
    const status = () => fetch(`${this.url}healthz`).then(({ status }) => status, String);
    await expect.poll(status).toBe(200);
  }

  async kill() {
    this.child?.kill('SIGKILL');
    await this.exited;
  }
}

async function serverFor(party) {
  const server = new OwnServer(await freePort());
  party.baseURL = server.url;
  party.cleanUps.push(async () => {
    await server.kill();
    rmSync(server.dir, { recursive: true, force: true });
  });
  return server;
}

export const test = base.extend({
  server: async ({ party }, use) => use(await serverFor(party)),
});

/** Gives a party a server that deals the same in every run. Call it before any device is opened. */
export async function fixDeals(party, { inEveryMatch = false } = {}) {
  const server = await serverFor(party);
  server.nodeFlags = ['--import', `./e2e/support/fixed-seeds.mjs${inEveryMatch ? '?one' : ''}`];
  server.flags = ['--limit', `messagesPerSecond=1000,${PATIENT_HEARTBEAT}`];
  party.addsRandomness = false;
  await server.start();
  return server;
}
