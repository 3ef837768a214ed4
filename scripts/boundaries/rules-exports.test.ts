import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { binOf, readManifest, root } from '../lib/run.mjs';
// Every name that a release has exported. Add to it, but never take from it.
import released from './rules-exports.json' with { type: 'json' };

const { exports } = readManifest('packages/rules');

function sourceOf(entry) {
  const path = entry.replace('@standoff/rules', '.');
  const source = (exports[path] ?? exports['./*'])['standoff-source'];
  return join(root, 'packages/rules', source.replace('*', path.slice(2)));
}

it.each(Object.entries(released))('%s still exports its values', async (entry, { values }) => {
  const module = await import(sourceOf(entry));
  expect(values.filter((name) => module[name] === undefined)).toEqual([]);
});

it('every entry point still exports its types', () => {
  const folder = mkdtempSync(join(tmpdir(), 'standoff-exports-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  Object.entries(released).forEach(([entry, { types }], index) => {
    const line = `export type { ${types} } from ${JSON.stringify(sourceOf(entry))};`;
    writeFileSync(join(folder, `entry-${index}.ts`), line);
  });
  const config = { extends: join(root, 'tsconfig.base.json') };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const args = [binOf('typescript'), '-p', folder];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
