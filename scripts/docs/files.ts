import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/run.mjs';

const generated = ['.git', '.releases', 'dist', 'node_modules', 'test-results'];

function pathsUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !generated.includes(name))
    .flatMap((entry) => {
      const path = folder + entry.name;
      return entry.isDirectory() ? [path, ...pathsUnder(`${path}/`)] : [path];
    });
}

/** Every file and folder in the repository. Unlike some file systems, a list minds the case. */
export const paths = pathsUnder('');

export const read = (path: string) => readFileSync(join(root, path), 'utf8');
