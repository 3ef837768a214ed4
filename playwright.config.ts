import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig, type PlaywrightTestConfig } from '@playwright/test';
import { PATIENT_HEARTBEAT } from './e2e/support/limits.ts';
import { findChromium, findFirefox } from './scripts/lib/browsers.mjs';
import { freePort } from './scripts/lib/free-port.mjs';

/** The built server, with data of its own. */
async function ownServer(): Promise<PlaywrightTestConfig['webServer']> {
  const port = await freePort();
  const dataDir = mkdtempSync(join(tmpdir(), 'standoff-e2e-'));
  process.on('exit', () => rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 }));
  // Each worker loads this file again, and must find this server rather than plan another.
  process.env.STANDOFF_E2E_URL = `http://127.0.0.1:${port}/`;
  return {
    command: `node dist/standoff.js --host 127.0.0.1 --port ${port} --data-dir "${dataDir}" --limit ${PATIENT_HEARTBEAT}`,
    url: `http://127.0.0.1:${port}/healthz`,
  };
}

const webServer = process.env.STANDOFF_E2E_URL ? undefined : await ownServer();

export default defineConfig({
  testDir: 'e2e',
  testMatch: process.env.STANDOFF_PICTURES ? 'pictures.ts' : '*.spec.ts',
  outputDir: process.env.STANDOFF_E2E_OUTPUT || 'test-results',
  // Whole matches wait on the table's clock, so a third worker keeps two cores busy.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs, roomy enough for whole matches on a busy two-core machine.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  webServer,
  use: {
    baseURL: process.env.STANDOFF_E2E_URL,
    locale: 'en-GB',
    screenshot: process.env.CI ? 'off' : 'only-on-failure',
  },
  projects: [
    // First, so that its one long test does not run alone at the end.
    {
      name: 'firefox',
      grep: /@firefox/,
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        // To take one, Playwright adds a style to the page, which the page's CSP reports as an error.
        screenshot: 'off',
        launchOptions: {
          executablePath: findFirefox(),
          // Spare processes, started in case another page is opened.
          firefoxUserPrefs: { 'dom.ipc.processPrelaunch.enabled': false },
        },
      },
    },
    {
      name: 'chromium',
      use: {
        launchOptions: {
          executablePath: findChromium(),
          args: [
            '--disable-background-networking',
            '--disable-component-update',
            '--disable-sync',
            '--disable-quic',
            '--disable-gpu',
            // A test's page is closed before V8's optimising compilers have paid for themselves.
            '--js-flags=--max-opt=1',
            // Under this name a page is not a secure context, as on a home network.
            '--host-resolver-rules=MAP sofa.test 127.0.0.1',
            '--no-proxy-server',
          ],
        },
      },
    },
  ],
});
