import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../lib/run.mjs';

/** A folder's source files, and each of their imports as `[importer, imported]`. Types count too. */
export function readSource(folder) {
  const source = join(root, folder);
  const files = readdirSync(source, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const all = files.flatMap((file) =>
    [...readFileSync(join(source, file), 'utf8').matchAll(/ from '([^']+)'/g)].map(([, path]) => [
      file,
      path,
    ]),
  );
  const isOwn = ([, path]) => path.startsWith('.');
  const imports = all
    .filter(isOwn)
    .map(([file, path]) => [file, posix.join(posix.dirname(file), path)]);
  return { files, imports, packages: all.filter((link) => !isOwn(link)) };
}

/** The links that lie on a cycle, or between two. Links to or from a dead end are cut until none is left. */
export function cyclic(links) {
  const starts = new Set(links.map(([from]) => from));
  const ends = new Set(links.map(([, to]) => to));
  const kept = links.filter(([from, to]) => ends.has(from) && starts.has(to));
  return kept.length === links.length ? kept : cyclic(kept);
}

/** An import as a link between two folders with one parent, if it runs from one to the other. */
export function betweenFolders(link) {
  const [from, to] = link.map((file) => file.split('/').slice(0, -1));
  const fork = from.findIndex((folder, depth) => folder !== to[depth]);
  if (fork < 0 || fork === to.length) return [];
  return [[from, to].map((folders) => folders.slice(0, fork + 1).join('/'))];
}
