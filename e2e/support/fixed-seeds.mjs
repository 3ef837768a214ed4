// Preloaded into a server, so that it draws the same seeds in every run.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const SEED_BYTES = 32;
const { randomBytes } = crypto;
let drawn = 0;

crypto.randomBytes = (size, ...rest) =>
  size === SEED_BYTES ? Buffer.alloc(size, ++drawn) : randomBytes(size, ...rest);
syncBuiltinESMExports();
