import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { serverBundle } from '../../../scripts/lib/build.mjs';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Bundles a program for this file's tests, as the real build does. Gives the bundle's path. */
export function bundled(entry = '../src/main.ts') {
  const outdir = join(tmpdir(), `standoff-bundle-${randomUUID()}`);
  beforeAll(async () => {
    mkdirSync(outdir);
    symlinkSync(here('../node_modules'), join(outdir, 'node_modules'), 'junction');
    const outExtension = { '.js': '.mjs' };
    await build({ ...serverBundle, entryPoints: { main: here(entry) }, outdir, outExtension });
  });
  afterAll(() => rmSync(outdir, { recursive: true, force: true }));
  return join(outdir, 'main.mjs');
}

/** Starts a process that is killed, by its id, if it outlives the test. */
export function launch(command: string, args: string[], input: 'ignore' | 'pipe' = 'ignore') {
  const env = { PATH: process.env.PATH };
  const child: ChildProcess = spawn(command, args, {
    env,
    stdio: [input, 'pipe', 'pipe', 'ipc'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => code);
  function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    return exited;
  }
  onTestFinished(async () => void (await kill()));

  /** Waits for the process to print something, and gives the match. */
  function printed(stream: 'stdout' | 'stderr', pattern: RegExp) {
    return new Promise<RegExpExecArray>((resolve, reject) => {
      const check = () => {
        const found = pattern.exec(output[stream]);
        if (found) resolve(found);
      };
      child[stream].on('data', check);
      check();
      void exited.then((code) => reject(new Error(`exited with ${code}: ${output.stderr}`)));
    });
  }
  return { child, output, exited, kill, printed };
}

export function serverArgs(bundle: string, dataDir: string, flags: string[] = []) {
  return [bundle, '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir, ...flags];
}

/** The real `standoff` command, on loopback, once it is ready. */
export async function childServer(args: string[]) {
  const running = launch(process.execPath, args);
  const [url] = await running.printed('stdout', /http:\/\/127\.0\.0\.1:\d+(?=\/)/);
  return { ...running, url };
}
