import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { announce, binOf } from './run.mjs';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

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
  for (const install of [downloadWithPlaywright, installWithApt]) {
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

function downloadWithPlaywright() {
  announce("Downloading Playwright's Chromium");
  attempt(process.execPath, binOf('@playwright/test'), 'install', '--no-shell', 'chromium');
}

function installWithApt() {
  if (!existsSync('/usr/bin/apt-get')) return;
  announce("Installing the system's Chromium");
  const sudo = process.getuid?.() === 0 ? [] : ['sudo'];
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  attempt(...apt, 'update');
  attempt(...apt, 'install', '--yes', '--no-install-recommends', 'chromium');
}

/** @param {string[]} command */
function attempt(...[program, ...args]) {
  spawnSync(program, args, { stdio: 'inherit' });
}
