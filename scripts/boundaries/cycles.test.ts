import { describe, expect, it } from 'vitest';
import { betweenFolders, cyclic, readSource } from './import-graph.ts';

describe.each([
  ['packages/rules/src', ['games', 'engine']],
  ['apps/server/src', ['table/commands', 'table/match']],
  ['apps/web/src', ['screens/player', 'screens/match']],
])('in %s', (folder, knownLink) => {
  const { imports } = readSource(folder);

  it('no file imports itself, however indirectly', () => {
    expect(cyclic(imports)).toEqual([]);
  });

  it('no two folders import each other', () => {
    const links = imports.flatMap(betweenFolders);
    expect(links).toContainEqual(knownLink);
    expect(cyclic(links)).toEqual([]);
  });
});

it('a cycle of files or of folders is found', () => {
  const { imports } = readSource('packages/rules/src');
  const planted = [...imports, ['engine/seats.ts', 'games/duel/types.ts']];
  expect(cyclic(planted)).toContainEqual(['engine/seats.ts', 'games/duel/types.ts']);
  expect(cyclic(planted.flatMap(betweenFolders))).toContainEqual(['engine', 'games']);
});

it('in the server, only colyseus/ imports Colyseus or ws', () => {
  const { packages } = readSource('apps/server/src');
  const users = packages.filter(([, name]) => /^(@colyseus\/|ws$)/.test(name));
  expect(new Set(users.map(([file]) => file.split('/')[0]))).toEqual(new Set(['colyseus']));
});
