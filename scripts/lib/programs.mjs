import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The programs that some tests start, and what goes untested without each. */
const needed = {
  nginx: 'the files in deploy/',
  'redis-server': 'serving with --redis-url',
  openssl: 'sharing through a tunnel',
  script: 'the key that shares from a terminal',
};

/** @param {string} name @returns {string | undefined} */
export function findProgram(name) {
  return [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** @param {keyof typeof needed} name */
export function missing(name) {
  return `${name} is not installed, so the tests of ${needed[name]} have NOT been run`;
}

export function warnOfMissingPrograms() {
  for (const name of Object.keys(needed)) {
    if (!findProgram(name)) console.error(`Warning: ${missing(name)}.`);
  }
}
