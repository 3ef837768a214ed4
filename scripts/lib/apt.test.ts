import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

/** Runs as an ordinary user, whose `sudo` and `apt-get` only print their arguments. */
function installAs({ isTerminal, input = '' }) {
  const bin = mkdtempSync(join(tmpdir(), 'standoff-apt-'));
  onTestFinished(() => rmSync(bin, { recursive: true }));
  for (const name of ['sudo', 'apt-get']) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} "$@"\n`, { mode: 0o755 });
  }
  const program = `
    import { installWithApt } from ${JSON.stringify(new URL('apt.mjs', import.meta.url))};
    process.getuid = () => 1000;
    process.stdin.isTTY = ${isTerminal};
    await installWithApt('firefox-esr');`;
  const args = ['--input-type=module', '--eval', program];
  return spawnSync(process.execPath, args, { input, env: { PATH: bin }, encoding: 'utf8' });
}

const unix = it.skipIf(process.platform === 'win32');

unix.each(['n\n', '\n', ''])('at a terminal, the answer %j keeps sudo from running', (input) => {
  const { status, stdout, stderr } = installAs({ isTerminal: true, input });
  expect(stderr).toMatch(/sudo apt-get install firefox-esr\n.*\[y\/N\]/);
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

unix('at a terminal, yes installs the package', () => {
  expect(installAs({ isTerminal: true, input: 'y\n' }).stdout).toMatch(/^sudo .* firefox-esr$/m);
});

unix('with nobody to ask, it says what it installs and goes ahead', () => {
  const { stdout, stderr } = installAs({ isTerminal: false });
  expect(stderr).toMatch(/sudo apt-get install firefox-esr\n$/);
  expect(stdout).toMatch(/^sudo .* firefox-esr$/m);
});
