import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { findProgram } from './programs.mjs';
import { announce } from './run.mjs';

export const isRoot = () => process.getuid?.() === 0;

/** Tries to install Debian packages. At a terminal it asks before it uses sudo. @param {string[]} names */
export async function installWithApt(...names) {
  if (!findProgram('apt-get')) return;
  const sudo = isRoot() ? [] : ['sudo'];
  announce(`About to install a browser: ${[...sudo, 'apt-get install', ...names].join(' ')}`);
  if (!isRoot() && process.stdin.isTTY && !(await agrees('Go ahead, with sudo? [y/N] '))) return;

  const [program, ...args] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  for (const step of [['update'], ['install', '--yes', '--no-install-recommends', ...names]]) {
    spawnSync(program, [...args, ...step], { stdio: 'inherit' });
  }
}

/** @param {string} question */
async function agrees(question) {
  process.stderr.write(question);
  const lines = createInterface({ input: process.stdin });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
