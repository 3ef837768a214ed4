import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { warnOfMissingPrograms } from './lib/programs.mjs';
import { announce, tool } from './lib/run.mjs';

const projects = [
  'packages/rules',
  'packages/protocol',
  'apps/server',
  'apps/web',
  'apps/web/build',
  'apps/bench',
];

const [flag] = process.argv.slice(2);
if (flag === '--long') {
  process.env.STANDOFF_LONG = 'true';
} else if (flag !== undefined) {
  console.error(`Unknown flag "${flag}"; the only one is --long`);
  process.exit(2);
}

install({ withBench: true });
// Imported late, because it needs Playwright installed.
const { ensureBrowsers } = await import('./lib/browsers.mjs');
ensureBrowsers();

announce('Lint');
tool('@biomejs/biome', ['check', '--error-on-warnings']);

announce('Types');
for (const project of projects) tool('typescript', ['-p', project]);

announce('Unused files, exports and dependencies');
tool('knip', []);

announce('Vitest');
tool('vitest', ['run']);

await build();

announce('Playwright');
tool('@playwright/test', ['test']);

warnOfMissingPrograms();
