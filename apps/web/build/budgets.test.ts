import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { budgets } from './budgets.ts';

/** A module that gzips to about this many kB, since a hash's output does not compress. */
function weighing(kB, name) {
  const noise = createHash('shake256', { outputLength: kB * 1_000 }).update(name);
  return `console.log('${noise.digest('base64')}');`;
}

// The lobby needs 1 + 10 + 10 + 1 kB, and its Spanish another 10.
const client = {
  'index.html': '<script type="module" src="./main.js"></script>',
  'main.js': `${weighing(1, 'main')} window.later = [
    () => import('./Lobby.js'), () => import('./game.js'),
    () => import('./locales/es/lobby.js'), () => import('./locales/zh/lobby.js'),
    () => import('./locales/es/game.js')];`,
  'Lobby.js': `import './shared.js'; import './locales/en/lobby.js'; ${weighing(10, 'lobby')}`,
  'shared.js': weighing(10, 'shared'),
  'game.js': `import './shared.js'; ${weighing(50, 'game')}`,
  'locales/en/lobby.js': weighing(1, 'en'),
  'locales/es/lobby.js': weighing(10, 'es'),
  'locales/zh/lobby.js': weighing(5, 'zh'),
  'locales/es/game.js': weighing(50, 'es game'),
};

function buildWith(budget, changes = {}) {
  const root = mkdtempSync(join(tmpdir(), 'standoff-budget-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ ...client, ...changes })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const list = [{ screen: 'The lobby', waitsFor: ['/Lobby.js'], ...budget }];
  const plugins = [budgets(list, /\/game\.js$/)];
  return build({ root, plugins, configFile: false, logLevel: 'silent' });
}

test('a screen is charged for its imports and its heaviest language, and for nothing else', async () => {
  await expect(buildWith({ kB: 35 })).resolves.toBeDefined();
  await expect(buildWith({ kB: 32 })).rejects.toThrow(
    /The lobby needs 3[34]\.\d kB of gzipped script, over its budget of 32 kB/,
  );
});

test('a game that is loaded early fails the build, however light', async () => {
  const changes = { 'Lobby.js': "import './game.js'; console.log('lobby');" };
  await expect(buildWith({ kB: 500 }, changes)).rejects.toThrow(/The lobby loads .*game\.js/);
});

test('a budget for a module that has gone fails the build', async () => {
  await expect(buildWith({ kB: 500, waitsFor: ['/gone.js'] })).rejects.toThrow('/gone.js');
});
