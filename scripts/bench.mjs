import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, serverBundle } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { root } from './lib/run.mjs';

/** Each runs in a process of its own. */
const programs = [
  'main',
  'processes/probe',
  'clients/duellists',
  'clients/party',
  'clients/players',
  'clients/onlookers',
  'peers/ws-server',
  'peers/boardgame-server',
  'peers/colyseus-server',
];
const outdir = join(root, 'apps/bench/dist');

install({ withBench: true });
const hasScreens = process.argv.includes('screens');
await build(hasScreens ? ['web', 'server'] : ['server']);
if (hasScreens) await (await import('./lib/browsers.mjs')).ensureChromium();

// The peers are bundled just as Standoff is.
const esbuild = await import('esbuild');
rmSync(outdir, { recursive: true, force: true });
await esbuild.build({
  ...serverBundle,
  entryPoints: programs.map((name) => `apps/bench/src/${name}.ts`),
  entryNames: '[name]',
  external: [
    // boardgame.io asks for this only if its flat-file store is chosen.
    'node-persist',
    // These find other files from where their own are.
    '@playwright/test',
    './scripts/lib/*',
  ],
  outdir,
});
await esbuild.stop();

await import(new URL('../apps/bench/dist/main.js', import.meta.url).href);
