import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { readSource } from './import-graph.ts';

const { files } = readSource('packages/rules/src');

const required = [
  'index.ts',
  'types.ts',
  'settings.ts',
  'reducer.ts',
  'legality.ts',
  'views.ts',
  'queries.ts',
];
const optional = ['deals.ts', 'hooks.ts', 'story.ts', 'deprecated.ts'];

const games = [...new Set(files.flatMap((file) => /^games\/(\w+)\//.exec(file)?.[1] ?? []))];

it.each(games)('%s has the usual files, and keeps any others in subfolders', (game) => {
  const own = files
    .filter((file) => file.startsWith(`games/${game}/`))
    .map((file) => posix.relative(`games/${game}`, file));
  // A small game is all in one file.
  if (own.join() === 'index.ts') return;
  const atTop = own.filter((file) => !file.includes('/') && !optional.includes(file));
  expect(atTop.toSorted()).toEqual(required.toSorted());
  expect(own).toContainEqual(expect.stringMatching(/^phases\//));
});
