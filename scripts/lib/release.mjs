import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root } from './run.mjs';

/** The commits that have been released. Their clients and their data must work with every later one. */
export const releases = ['31ff5d6'];

/**
 * Builds a release from this checkout's history, once, and gives its folder.
 * @param {string} commit
 */
export function builtRelease(commit) {
  const folder = join(root, '.releases', commit);
  const stamp = join(folder, '.built');
  if (existsSync(stamp)) return folder;
  announce(`Building the release ${commit}, to test against`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', commit], { cwd: root, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder, stdio: 'pipe' });
  writeFileSync(stamp, '');
  return folder;
}

/** The games that every release has. */
export const releasedGames = ['duel', 'heist', 'cowboys', 'diplomats', 'jiangju'];
