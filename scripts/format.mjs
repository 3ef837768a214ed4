import { install } from './lib/install.mjs';
import { tool } from './lib/run.mjs';

install();
tool('@biomejs/biome', ['check', '--write', ...process.argv.slice(2)]);
