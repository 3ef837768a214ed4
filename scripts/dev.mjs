import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { serverBundle } from './lib/build.mjs';
import { freePort } from './lib/free-port.mjs';
import { install } from './lib/install.mjs';
import { root } from './lib/run.mjs';

const scratch = join(root, 'node_modules/.cache/standoff-dev');

const { values: flags } = parseArgs({
  options: {
    port: { type: 'string', default: '5173' },
    host: { type: 'string', default: '127.0.0.1' },
    'data-dir': { type: 'string', default: join(scratch, 'data') },
  },
});

install();
const web = join(root, 'apps/web');
const esbuild = await import('esbuild');
const vite = await import(pathToFileURL(createRequire(`${web}/`).resolve('vite')).href);

const serverPort = await freePort();
const target = `http://127.0.0.1:${serverPort}`;

const client = await vite.createServer({
  root: web,
  clearScreen: false,
  server: {
    host: flags.host,
    port: Number(flags.port),
    proxy: {
      '^/(api|matchmake)/': target,
      // A table's socket is at /PROCESS/CODE. The narrator's page, /CODE/narrator, stays with Vite.
      '^/[\\w-]+/[A-Z]{4}\\?': { target, ws: true },
    },
  },
});
await client.listen();
const [address] = [...client.resolvedUrls.network, ...client.resolvedUrls.local];
console.log(`Workbench: ${address}workbench.html`);

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  const args = [
    ...['--enable-source-maps', join(scratch, 'standoff.js')],
    ...['--host', '127.0.0.1', '--port', String(serverPort), '--public-url', address],
    ...['--data-dir', flags['data-dir']],
  ];
  // Vite serves the page, so the server needs no built client.
  const env = { ...process.env, STANDOFF_WEB_DIR: web };
  server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  // The server announces its own port, but the one to open is Vite's.
  server.stdout.setEncoding('utf8').on('data', (text) => {
    process.stdout.write(text.replaceAll(`${target}/`, address));
  });
}

/** @type {import('esbuild').Plugin} */
const restartOnBuild = {
  name: 'restart',
  setup: (build) => build.onEnd(({ errors }) => (errors.length === 0 ? restartServer() : null)),
};

const bundler = await esbuild.context({
  ...serverBundle,
  outdir: scratch,
  sourcemap: true,
  plugins: [restartOnBuild],
});
await bundler.watch();

process.on('exit', () => server?.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
