import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { announce, binOf } from './run.mjs';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const isRoot = process.getuid?.() === 0;

/**
 * The browser for the tests: `STANDOFF_CHROMIUM`, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.STANDOFF_CHROMIUM) return process.env.STANDOFF_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds or installs a Chromium, or else ends this process: the browser tests are never skipped. */
export function ensureChromium() {
  const ways = [downloadWithPlaywright, installWithApt];
  // A bare Debian container lacks the libraries that Playwright's download needs.
  if (isRoot && isDebian()) ways.reverse();
  for (const install of ways) {
    if (!findChromium()) install();
  }
  const path = findChromium();
  if (path && existsSync(path)) return;
  console.error(
    path
      ? `STANDOFF_CHROMIUM names ${path}, which does not exist.`
      : 'The tests need Chromium or Chrome. Install one, and put it on PATH or in STANDOFF_CHROMIUM.',
  );
  process.exit(1);
}

function isDebian() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

function downloadWithPlaywright() {
  announce("Downloading Playwright's Chromium");
  attempt(process.execPath, binOf('@playwright/test'), 'install', '--no-shell', 'chromium');
}

function installWithApt() {
  if (!existsSync('/usr/bin/apt-get')) return;
  announce("Installing the system's Chromium");
  const sudo = isRoot ? [] : ['sudo'];
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  attempt(...apt, 'update');
  attempt(...apt, 'install', '--yes', '--no-install-recommends', 'chromium');
}

/** @param {string[]} command */
function attempt(...[program, ...args]) {
  spawnSync(program, args, { stdio: 'inherit' });
}
