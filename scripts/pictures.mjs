import { build } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { tool } from './lib/run.mjs';

install();
await build();
process.env.STANDOFF_PICTURES = 'on';
tool('@playwright/test', ['test']);
