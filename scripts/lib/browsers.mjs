import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { installWithApt, isRoot } from './apt.mjs';
import { findProgram } from './programs.mjs';
import { announce, binOf } from './run.mjs';

/** Chromium without its windows, which cost more CPU than the pages in them. */
const SHELL = 'chromium-headless-shell';

/**
 * The main browser for the tests: `STANDOFF_CHROMIUM`, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.STANDOFF_CHROMIUM) return process.env.STANDOFF_CHROMIUM;
  const usual = onPath(SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe');
  return [...usual, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * A stock Firefox, which Playwright drives by WebDriver BiDi: `STANDOFF_FIREFOX`, else one on PATH.
 * @returns {string | undefined}
 */
export function findFirefox() {
  if (process.env.STANDOFF_FIREFOX) return process.env.STANDOFF_FIREFOX;
  const usual = onPath('firefox-esr', 'firefox', 'firefox.exe');
  return [...usual, '/Applications/Firefox.app/Contents/MacOS/firefox'].find((path) =>
    existsSync(path),
  );
}

/** @param {string[]} commands */
function onPath(...commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

/** Finds or installs it, or else ends this process: the browser tests are never skipped. */
export async function ensureChromium() {
  const ways = [downloadWithPlaywright, () => installWithApt(SHELL)];
  // A bare Debian container lacks the libraries that Playwright's download needs.
  if (isRoot() && isDebian()) ways.reverse();
  for (const install of ways) {
    if (!findChromium()) await install();
  }
  insistOn('Chromium or Chrome', 'STANDOFF_CHROMIUM', findChromium());
}

export async function ensureFirefox() {
  if (!findFirefox() && isDebian()) await installWithApt('firefox-esr');
  insistOn('Firefox', 'STANDOFF_FIREFOX', findFirefox());
}

/** Whether WebKitGTK's driver is here, with a display to run it on. */
function hasWebKit() {
  return ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(findProgram);
}

/** It exists only for Linux, so elsewhere the run goes on without it, and says so. */
export async function ensureWebKit() {
  const packages = ['webkit2gtk-driver', 'xvfb', 'xauth'];
  if (!hasWebKit() && isDebian()) await installWithApt(...packages);
  if (hasWebKit()) return;
  console.error(`The WebKit test cannot run without Debian's ${packages.join(', ')}.`);
  if (process.platform === 'linux') process.exit(1);
}

/**
 * @param {string} browser
 * @param {string} variable
 * @param {string | undefined} path
 */
function insistOn(browser, variable, path) {
  if (path && existsSync(path)) return;
  console.error(
    path
      ? `${variable} names ${path}, which does not exist.`
      : `The tests need ${browser}. Install it, and put it on PATH or in ${variable}.`,
  );
  process.exit(1);
}

function isDebian() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

function downloadWithPlaywright() {
  announce("About to download Playwright's Chromium, into Playwright's cache in your home folder");
  const args = [binOf('@playwright/test'), 'install', '--no-shell', 'chromium'];
  spawnSync(process.execPath, args, { stdio: 'inherit' });
}
