import './check-node.mjs';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} folder relative to the root */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
}

/** On standard error, because callers of `npm pack` read its standard output. @param {string} step */
export function announce(step) {
  console.error(`» ${step}`);
}

/**
 * Runs a program, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * A package's command, as a file for Node: the shims in `.bin` would need a shell on Windows.
 * @param {string} name the package
 * @param {string} [workspace] the folder that depends on it
 * @returns {string}
 */
export function binOf(name, workspace = '.') {
  const folder = join(workspace, 'node_modules', name);
  return join(root, folder, Object.values(readManifest(folder).bin)[0]);
}

/**
 * Runs a package's command in the workspace that depends on it.
 * @param {string} name
 * @param {string[]} args
 * @param {string} [workspace]
 */
export function tool(name, args, workspace = '.') {
  run(process.execPath, [binOf(name, workspace), ...args], { cwd: join(root, workspace) });
}
