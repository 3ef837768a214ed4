import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { asNode } from './as-node.ts';
import { readManifest, root } from './run.mjs';

describe.skipIf(process.platform === 'win32')('in a clone whose npm only says that it ran', () => {
  let clone = '';
  beforeAll(() => {
    clone = mkdtempSync(join(tmpdir(), 'standoff #'));
    for (const name of ['scripts', 'package.json', 'pnpm-lock.yaml']) {
      cpSync(join(root, name), join(clone, name), { recursive: true });
    }
    mkdirSync(join(clone, 'node_modules'));
    writeFileSync(join(clone, 'npm'), '#!/bin/sh\necho npm ran\n', { mode: 0o755 });
  });
  afterAll(() => rmSync(clone, { recursive: true }));

  function node(version, args) {
    const options = { cwd: clone, env: { PATH: clone }, encoding: 'utf8' };
    const { status, stderr } = spawnSync(process.execPath, [...asNode(version), ...args], options);
    return { status, stderr };
  }

  const install = (version) =>
    node(version, ['--eval', "import('./scripts/lib/install.mjs').then((it) => it.install())"]);
  const refusal = (version) => ({
    status: 1,
    stderr: expect.stringMatching(new RegExp(`^Standoff needs Node .* ${version}\\b.*\\n$`)),
  });

  it.each(Object.entries(readManifest('.').scripts))('%s refuses an old Node', (_, command) => {
    expect(node('22.11.0', command.split(' ').slice(1))).toEqual(refusal('22.11.0'));
  });

  it.each(['18.20.5', '20.18.3', '21.7.3'])('Node %s is too old', (version) => {
    expect(install(version)).toEqual(refusal(version));
  });

  it('a folder that Vite cannot build in gets one line', () => {
    const build = "import('./scripts/lib/build.mjs').then((it) => it.build(['web']))";
    const stderr = 'Vite cannot build where the path has a # or a ?.';
    expect(node('22.12.0', ['--eval', build])).toEqual({
      status: 1,
      stderr: expect.stringContaining(stderr),
    });
  });

  it('an install is remembered until Node changes', () => {
    const versions = ['20.19.0', '20.19.0', '22.12.0', '24.0.0'];
    const ran = versions.map((version) => install(version).stderr.includes('npm ran'));
    expect(ran).toEqual([true, false, true, true]);
  });
});
