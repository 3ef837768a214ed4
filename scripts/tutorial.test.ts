import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './lib/run.mjs';
import { tutorialFiles } from './lib/tutorial.mjs';

test('the tutorial’s blocks add up to examples/parcel, which is under 200 lines', () => {
  const files = tutorialFiles();
  expect(files.size).toBe(4);
  for (const [path, code] of files) {
    const example = join('examples/parcel', path.startsWith('apps') ? 'web' : 'rules');
    expect(code).toBe(readFileSync(join(root, example, basename(path)), 'utf8'));
  }
  expect([...files.values()].join('').split('\n').length).toBeLessThan(200);
});

test.each([
  [[], 'Usage'],
  [['hot-potato'], 'one word'],
  [['hot', 'potato'], 'one word'],
  [['../up'], 'one word'],
  [['Duel'], 'already exists'],
  [['tiebreak'], 'already exists'],
  [['switch'], 'Choose another'],
  [['games'], 'Choose another'],
  [['state'], 'Choose another'],
])('new-game refuses %j', (words, reason) => {
  const script = join(root, 'scripts/new-game.mjs');
  const { status, stderr } = spawnSync(process.execPath, [script, ...words], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
