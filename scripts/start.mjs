import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';

install();
await build(['web', 'server']);

// In this process, so that the server gets the flags, and Ctrl+C, directly.
await import(new URL('../dist/standoff.js', import.meta.url).href);
