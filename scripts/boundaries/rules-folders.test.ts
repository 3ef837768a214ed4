import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../lib/run.mjs';

const source = join(root, 'packages/rules/src');
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'));

const required = [
  'index.ts',
  'types.ts',
  'settings.ts',
  'reducer.ts',
  'legality.ts',
  'views.ts',
  'queries.ts',
];
const optional = ['deals.ts', 'hooks.ts', 'deprecated.ts'];

const games = readdirSync(join(source, 'games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

it.each(games)('%s has the usual files, and keeps any others in subfolders', (game) => {
  const own = files
    .filter((file) => file.startsWith(`games/${game}/`))
    .map((file) => posix.relative(`games/${game}`, file));
  const atTop = own.filter((file) => !file.includes('/') && !optional.includes(file));
  expect(atTop.toSorted()).toEqual(required.toSorted());
  expect(own).toContainEqual(expect.stringMatching(/^phases\//));
});

/** Each import as `[importer, imported]`. Imports of types count too. */
const imports = files.flatMap((file) =>
  [...readFileSync(join(source, file), 'utf8').matchAll(/ from '(\.[^']+)'/g)].map(([, path]) => [
    file,
    posix.join(posix.dirname(file), path),
  ]),
);

/** The links that lie on a cycle, or between two. Links to or from a dead end are cut until none is left. */
function cyclic(links) {
  const starts = new Set(links.map(([from]) => from));
  const ends = new Set(links.map(([, to]) => to));
  const kept = links.filter(([from, to]) => ends.has(from) && starts.has(to));
  return kept.length === links.length ? kept : cyclic(kept);
}

/** An import as a link between two folders with one parent, if it runs from one to the other. */
function betweenFolders(link) {
  const [from, to] = link.map((file) => file.split('/').slice(0, -1));
  const fork = from.findIndex((folder, depth) => folder !== to[depth]);
  if (fork < 0 || fork === to.length) return [];
  return [[from, to].map((folders) => folders.slice(0, fork + 1).join('/'))];
}

it('no file of the rules imports itself, however indirectly', () => {
  expect(imports).toContainEqual(['games/index.ts', 'games/duel/index.ts']);
  expect(cyclic(imports)).toEqual([]);
});

it('no two folders of the rules import each other', () => {
  const links = imports.flatMap(betweenFolders);
  expect(links).toContainEqual(['games', 'engine']);
  expect(cyclic(links)).toEqual([]);
});

it('a cycle of files or of folders is found', () => {
  const planted = [...imports, ['engine/seats.ts', 'games/duel/types.ts']];
  expect(cyclic(planted)).toContainEqual(['engine/seats.ts', 'games/duel/types.ts']);
  expect(cyclic(planted.flatMap(betweenFolders))).toContainEqual(['engine', 'games']);
});
