import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { asNode } from '../../../../scripts/lib/as-node.ts';
import { serverBundle } from '../../../../scripts/lib/build.mjs';
import { readManifest, root } from '../../../../scripts/lib/run.mjs';

const folder = mkdtempSync(join(tmpdir(), 'standoff-command-'));
/** Bundles of the command: one that can find the server's native module, and one that cannot. */
const full = join(folder, 'full/standoff.js');
const bare = join(folder, 'bare/standoff.js');

beforeAll(async () => {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const name of ['full', 'bare']) await build({ ...serverBundle, outdir: join(folder, name) });
  symlinkSync(join(root, 'node_modules'), join(folder, 'full/node_modules'), 'junction');
});
afterAll(() => rmSync(folder, { recursive: true }));

function standoff(bundle, args, input = '') {
  const options = { input, encoding: 'utf8', cwd: folder, timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bundle, ...args], options);
  return { status, stdout, stderr };
}

const script = '{"game":"duel","seats":2,"steps":[]}\n';
const result = '{"over":false,"winners":[],"scores":[0,0],"refused":[]}\n';
/** Enough results to fill a pipe several times. */
const MANY = 5_000;

it('--version prints the version of the package', () => {
  const stdout = `${readManifest('.').version}\n`;
  expect(standoff(bare, ['--version'])).toEqual({ status: 0, stdout, stderr: '' });
});

it("--help lists the server's flags and the other commands", () => {
  const help = standoff(bare, ['--help']);
  const stdout = expect.stringMatching(/--port.*\n {2}script /s);
  expect(help).toEqual({ status: 0, stdout, stderr: '' });
  expect(help.stdout.match(/Usage:/g)).toHaveLength(1);
});

it('an old Node gets one line', () => {
  const { status, stderr } = spawnSync(process.execPath, [...asNode('18.20.5'), bare, '-v']);
  expect([status, `${stderr}`]).toEqual([1, expect.stringMatching(/^Standoff needs Node .*\n$/)]);
});

it('a command has help of its own', () => {
  const stdout = expect.stringContaining('Usage: standoff script [options] <FILE>');
  expect(standoff(bare, ['script', '-h'])).toEqual({ status: 0, stdout, stderr: '' });
});

it.each(['scirpt', 'constructor', '--prot'])('%s gets one line that names it', (word) => {
  const stderr = expect.stringMatching(new RegExp(`^standoff: .*${word}.*\\n$`));
  expect(standoff(full, [word])).toEqual({ status: 2, stdout: '', stderr });
});

it('a word after the flags is refused, and no server starts', () => {
  const stderr = expect.stringContaining("'now'");
  expect(standoff(bare, ['--port', '0', 'now'])).toEqual({ status: 2, stdout: '', stderr });
});

it('scripts are read from standard input, with no native module, and no result is lost', () => {
  const stdout = result.repeat(MANY);
  const played = standoff(bare, ['script', '-'], script.repeat(MANY));
  expect(played).toEqual({ status: 0, stdout, stderr: '' });
});

it.each(['script', 'verify'])('%s refuses 200 MB on standard input, unread', async (command) => {
  const child = spawn(process.execPath, [bare, command, '-']);
  const megabyte = Buffer.alloc(1e6, ' ');
  const sending = pipeline(Array(200).fill(megabyte), child.stdin);
  const [stderr, [status]] = await Promise.all([
    text(child.stderr),
    once(child, 'exit'),
    expect(sending).rejects.toThrow(),
  ]);
  expect(stderr).toBe('standoff: standard input: is too large: the limit is 16 MiB\n');
  expect(status).toBe(2);
});

it('a reader that leaves early causes no error', async () => {
  const child = spawn(process.execPath, [bare, 'script', '-']);
  child.stdout.destroy();
  child.stdin.end(script.repeat(MANY));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

it('the examples in the documentation give what they expect', () => {
  const page = readFileSync(join(root, 'docs/scripts.md'), 'utf8');
  const examples = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, example]) => example);
  const played = standoff(bare, ['script', '-'], examples.join(''));
  expect(played).toMatchObject({ status: 0, stderr: '' });
});
