import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { binOf, root } from '../lib/run.mjs';

const rules = 'packages/rules/src';
const protocol = 'packages/protocol/src';
const server = 'apps/server/src';
const web = 'apps/web/src';

const from = (source) => `export { thing } from '${source}';`;

// A folder, a line planted in it, and the lint rule that must object.
const faults = [
  [rules, from('@standoff/protocol'), 'noRestrictedImports'],
  [`${rules}/games/duel`, from('../../../../protocol/src/index.ts'), 'noRestrictedImports'],
  [protocol, from('@standoff/server'), 'noRestrictedImports'],
  [protocol, from('../../../apps/web/src/main.tsx'), 'noRestrictedImports'],
  [server, from('../../web/src/main.tsx'), 'noRestrictedImports'],
  [web, from('../../server/src/main.ts'), 'noRestrictedImports'],
  [web, from('@standoff/server'), 'noRestrictedImports'],

  [`${rules}/engine`, from('../games/duel/index.ts'), 'noRestrictedImports'],
  [`${rules}/engine`, from('../index.ts'), 'noRestrictedImports'],
  [`${rules}/engine`, from('@standoff/rules/duel'), 'noRestrictedImports'],

  [`${rules}/games/duel`, from('../heist/types.ts'), 'plugin'],
  [`${rules}/games/duel`, from('../../games/heist/types.ts'), 'plugin'],
  [`${rules}/games/duel`, from('../index.ts'), 'plugin'],
  [`${rules}/games/duel`, from('../../index.ts'), 'plugin'],
  [`${rules}/games/duel/bots`, from('../../heist/types.ts'), 'plugin'],
  [`${web}/games/duel`, from('../heist/phone.tsx'), 'plugin'],
  [`${web}/games/duel`, "export type { Heist } from '@standoff/rules/heist';", 'plugin'],
  [`${web}/games/sixth`, "await import('../duel/phone.tsx');", 'plugin'],

  [`${server}/table`, from('@standoff/rules/duel'), 'noRestrictedImports'],
  [server, from('../../../packages/rules/src/games/duel/index.ts'), 'noRestrictedImports'],
  [protocol, from('@standoff/rules/heist'), 'noRestrictedImports'],

  [`${rules}/engine`, "import 'node:fs';", 'noNodejsModules'],
  [`${rules}/games/duel`, 'export const now = Date.now();', 'noRestrictedGlobals'],
  [`${rules}/engine`, 'export const now = new Date();', 'noRestrictedGlobals'],
  [`${rules}/games/duel`, 'export const roll = Math.random();', 'noJsRestrictedProperties'],
];

const allowed = [
  [`${rules}/engine`, from('./seats.ts')],
  [`${rules}/games`, from('./duel/index.ts')],
  [`${rules}/games/duel`, from('../../engine/index.ts')],
  [`${rules}/games/duel/bots`, from('../index.ts')],
  [protocol, from('@standoff/rules')],
  [server, from('@standoff/protocol')],
  [`${web}/games/duel`, from('@standoff/rules/duel')],
  [`${web}/games/duel`, from('../../ui/button.tsx')],
];

const copy = mkdtempSync(join(tmpdir(), 'standoff-lint-'));
const planted = [...faults, ...allowed].map(([folder, line], index) => ({
  folder,
  line,
  file: `planted-${index}.ts`,
}));
let report = [];

beforeAll(() => {
  for (const path of ['biome.json', '.gitignore', 'scripts/boundaries/games-apart.grit']) {
    cpSync(join(root, path), join(copy, path));
  }
  for (const { folder, line, file } of planted) {
    mkdirSync(join(copy, folder), { recursive: true });
    writeFileSync(join(copy, folder, file), `${line}\n`);
  }
  const args = [binOf('@biomejs/biome'), 'lint', '--reporter=github', '--max-diagnostics=none'];
  report = spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' }).stdout.split('\n');
});

afterAll(() => rmSync(copy, { recursive: true, force: true }));

function errorsOf(folder, line) {
  const { file } = planted.find((plant) => plant.folder === folder && plant.line === line);
  return report
    .filter((entry) => entry.startsWith('::error') && entry.includes(file))
    .map((entry) => entry.match(/(\w+),file=/)[1]);
}

it.each(faults)('in %s, the linter refuses %s', (folder, line, rule) => {
  expect(errorsOf(folder, line)).toContain(rule);
});

it.each(allowed)('in %s, the linter allows %s', (folder, line) => {
  expect(errorsOf(folder, line)).toEqual([]);
});
