// Plays a folder of scripts through the built command: GAME.jsonl and GAME.*.jsonl, for each game.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gameIds } from '../packages/rules/dist/index.js';
import { root } from './lib/run.mjs';

const [folder = '.'] = process.argv.slice(2);
const files = readdirSync(folder).filter(
  (name) => name.endsWith('.jsonl') && gameIds.includes(name.split('.')[0]),
);
if (files.length === 0) {
  console.error(`${folder} holds no scripts for any of: ${gameIds.join(', ')}`);
  process.exitCode = 1;
}

for (const name of files) {
  const args = [join(root, 'dist/standoff.js'), 'script', join(folder, name)];
  const { status, stdout } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const played = stdout.split('\n').filter(Boolean).length;
  const passed = status === 0 && played > 0;
  console.log(`${passed ? 'ok' : 'FAILED'}  ${name}: ${played} played`);
  if (!passed) process.exitCode = 1;
}
