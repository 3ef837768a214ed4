// Preloaded into a server, so that it draws the same seeds in every run. With `?one`, they are
// all one seed.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const SEED_BYTES = 32;
const { randomBytes } = crypto;
const step = new URL(import.meta.url).searchParams.has('one') ? 0 : 1;
let drawn = 0;

crypto.randomBytes = (size, ...rest) =>
  size === SEED_BYTES ? Buffer.alloc(size, 1 + step * drawn++) : randomBytes(size, ...rest);
syncBuiltinESMExports();
