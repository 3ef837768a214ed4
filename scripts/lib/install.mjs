import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, readManifest, root, run } from './run.mjs';

/** An outer npm hands its flags down. These would send the install elsewhere, or cut it short. */
const leakedFlag =
  /^npm_config_(global|location|prefix|dry_run|omit|only|production|json|package_lock.*)$/i;

/**
 * Installs the workspace with the pinned pnpm. It is skipped while Node and the lockfile stay the same.
 * The benchmark's peers are a hundred packages that nothing else needs.
 */
export function install({ withBench = false } = {}) {
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  const stamp = join(root, 'node_modules/.installed-lockfile');
  // pnpm leaves out native packages that do not suit this platform or this version of Node.
  const machine = `${process.platform} ${process.arch} ${process.versions.node}`;
  const wanted = `${machine}\n${lockfile}${withBench ? 'and bench' : ''}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8').startsWith(wanted)) return;

  const { packageManager } = readManifest('.');
  const whose = withBench ? "the project's and the benchmark's" : "the project's";
  announce(`Installing ${whose} dependencies into node_modules, with ${packageManager}`);
  const command = [
    `npm exec --yes --package=${packageManager} --`,
    'pnpm install --frozen-lockfile --prod=false --config.confirm-modules-purge=false',
    // No dependency needs its script, and our own `prepare` would come back here.
    '--ignore-scripts',
    withBench ? '' : '"--filter=!@standoff/bench"',
  ].join(' ');
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !leakedFlag.test(name)),
  );
  // Through a shell, because npm is a batch file on Windows.
  run(command, [], { shell: true, env, stdio: ['ignore', process.stderr, process.stderr] });
  writeFileSync(stamp, wanted);
}
