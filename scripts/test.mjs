import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { warnOfMissingPrograms } from './lib/programs.mjs';
import { builtRelease, releases } from './lib/release.mjs';
import { announce, tool } from './lib/run.mjs';

const flags = process.argv.slice(2);
const isLong = flags.includes('--long');
const skipsQuick = isLong && flags.includes('--skip-quick');
if (flags.length > Number(isLong) + Number(skipsQuick)) {
  console.error('Usage: npm test [-- --long [--skip-quick]]');
  process.exit(2);
}

install({ withBench: isLong });
// Imported late, because it needs Playwright installed.
const { ensureChromium, ensureFirefox, ensureWebKit } = await import('./lib/browsers.mjs');
await ensureChromium();
if (isLong) await ensureFirefox();
if (isLong) await ensureWebKit();
await build();

if (!skipsQuick) runQuickSuite();
if (isLong) runTheRest();

function runQuickSuite() {
  announce('Lint');
  tool('@biomejs/biome', ['check', '--error-on-warnings']);

  announce('Types');
  for (const project of ['packages/rules', 'packages/protocol', 'apps/server', 'apps/web']) {
    tool('typescript', ['-p', project]);
  }
  tool('typescript', ['-p', 'apps/web/build']);

  announce('Vitest: all but the long tests');
  tool('vitest', ['run', '--tags-filter', '!long', '--exclude', 'apps/bench/**']);

  announce('Playwright: one match of each game');
  tool('@playwright/test', ['test', '--project', 'chromium', '--grep', '@quick']);
}

function runTheRest() {
  announce('Unused files, exports and dependencies');
  tool('knip', []);

  announce("The benchmark's types and tests");
  tool('typescript', ['-p', 'apps/bench']);
  tool('vitest', ['run', 'apps/bench']);

  for (const commit of releases) builtRelease(commit);

  announce('Vitest: the long tests');
  tool('vitest', ['run', '--tags-filter', 'long']);

  announce('Playwright: all the other tests');
  // The layout checks then try every size in every language.
  process.env.STANDOFF_LONG = 'true';
  tool('@playwright/test', ['test', '--grep-invert', '^\\s*chromium .*@quick']);

  warnOfMissingPrograms();
}
