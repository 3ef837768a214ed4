// npm runs this before it packs the project or installs it from git. pnpm also runs it after
// every `pnpm install` or `pnpm add` in a checkout, where nobody has asked for a build.
import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';

const { npm_execpath: client = '', npm_command: command = '' } = process.env;
const isPnpm = /pnpm[^/\\]*$/.test(client);

if (!isPnpm || ['pack', 'publish'].includes(command)) {
  install();
  await build(['web', 'server']);
}
