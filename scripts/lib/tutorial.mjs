import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

/** The files that a reader of docs/adding-a-game.md ends up with, by path. */
export function tutorialFiles() {
  const page = readFileSync(join(root, 'docs/adding-a-game.md'), 'utf8');
  const files = new Map();
  for (const [, path, code] of page.matchAll(/```tsx?\n\/\/ (\S+)\n(.*?)```/gs)) {
    files.set(path, files.has(path) ? `${files.get(path)}\n${code}` : code);
  }
  return files;
}
