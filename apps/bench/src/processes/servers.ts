import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Contestant } from '../contestants.ts';
import type { Probe } from './probe.ts';
import { type Child, program, startChild } from './remote.ts';

export interface Server extends Child<Probe> {
  readonly url: string;
}

/** Every client here has one address. These limits are still counted, but out of reach. */
const ONE_ADDRESS = ['--limit', 'roomsPerAddress=100000,requestsPerMinute=1000000'];
const STANDOFF = program('../../../dist/standoff');

const dataDirs: string[] = [];
process.on('exit', () => {
  for (const folder of dataDirs) rmSync(folder, { recursive: true, force: true });
});

export function newDataDir(): string {
  const folder = mkdtempSync(join(tmpdir(), 'standoff-bench-'));
  dataDirs.push(folder);
  return folder;
}

/** The built `standoff` command. */
export function startStandoff(dataDir = newDataDir(), flags: string[] = []): Promise<Server> {
  return startCommand(STANDOFF, dataDir, [...ONE_ADDRESS, ...flags]);
}

export function startWithDefaultLimits(): Promise<Server> {
  return startCommand(STANDOFF, newDataDir(), []);
}

/** The same command of a release, which has been built in this folder. */
export function startRelease(folder: string): Promise<Server> {
  return startCommand(join(folder, 'dist/standoff.js'), newDataDir(), ONE_ADDRESS);
}

function startCommand(path: string, dataDir: string, flags: string[]): Promise<Server> {
  return start([
    path,
    ...['--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir],
    ...['--log-level', 'warn', ...flags],
  ]);
}

export function startServer(name: Contestant, dataDir?: string): Promise<Server> {
  return name === 'standoff' ? startStandoff(dataDir) : start([program(`${name}-server`)]);
}

/** Resolves once the server has printed its address. */
function start(args: string[]): Promise<Server> {
  const probe = pathToFileURL(program('probe')).href;
  const child = startChild<Probe>(['--expose-gc', '--import', probe, ...args]);
  return new Promise((resolve) => {
    child.process.stdout?.on('data', (text) => {
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text)) ?? [];
      if (url) resolve({ ...child, url });
    });
  });
}
