// Copies examples/starter into the rules and the web client under a new name, and registers it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { install } from './lib/install.mjs';
import { root, tool } from './lib/run.mjs';

const [typed = '', ...others] = process.argv.slice(2);
const id = typed.toLowerCase();
const title = id.charAt(0).toUpperCase() + id.slice(1);

const sides = [
  {
    example: 'examples/starter/rules',
    games: 'packages/rules/src/games',
    imported: 'index.ts',
    entry: `${id}: withSuddenDeath(${id}),`,
  },
  {
    example: 'examples/starter/web',
    games: 'apps/web/src/games',
    imported: 'manifest.ts',
    entry: `${id},`,
  },
];

const read = (...path) => readFileSync(join(root, ...path), 'utf8');

if (!/^[a-z][a-z\d]*$/.test(id) || others.length > 0) {
  fail('Usage: npm run new-game ID\nThe id is one word of letters and digits, such as "parcel".');
}
if (sides.some(({ games }) => existsSync(join(root, games, id)))) fail(`"${id}" already exists.`);
if (isTaken()) fail(`"${id}" already has a meaning in the code. Choose another id.`);

install();
for (const side of sides) {
  copyExample(side);
  register(side);
}
tool('@biomejs/biome', ['check', '--write', ...sides.map(({ games }) => games)]);
console.log(`${title} is in the lobby: run \`npm run dev\` to play it. Its code is in`);
for (const { games } of sides) console.log(`  ${games}/${id}/`);

function copyExample({ example, games }) {
  mkdirSync(join(root, games, id));
  for (const file of readdirSync(join(root, example))) {
    const code = read(example, file).replaceAll('starter', id).replaceAll('Starter', title);
    writeFileSync(join(root, games, id, file), code);
  }
}

/** Adds an import, which Biome sorts into place, and a last line to the registry's object. */
function register({ games, imported, entry }) {
  const registry = read(games, 'index.ts').replace(/^\}( as const)?;$/m, `  ${entry}\n$&`);
  const line = `import { ${id} } from './${id}/${imported}';\n`;
  writeFileSync(join(root, games, 'index.ts'), line + registry);
}

/** The id becomes a variable, a type and a path of the package, so it must be free as all three. */
function isTaken() {
  const files = sides.map(({ games }) => `${games}/index.ts`);
  const code = [...files, 'examples/starter/rules/index.ts', 'examples/starter/web/manifest.ts']
    .map((file) => read(file))
    .join('\n')
    .replace(/\/\/.*|\/\*.*|'.*'/g, '');
  if (id === 'bots' || new RegExp(`\\b(${id}|${title})\\b`).test(code)) return id !== 'starter';
  try {
    new Script(`'use strict'; async () => { const ${id} = 0; }`);
    return false;
  } catch {
    return true;
  }
}

function fail(message) {
  console.error(message);
  process.exit(2);
}
