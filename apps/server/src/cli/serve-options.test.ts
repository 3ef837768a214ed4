import { isAbsolute, resolve } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { defaultLimits } from '../limits.ts';
import { addServeOptions, readServeOptions } from './serve-options.ts';

function read(args, variables = {}) {
  const { env } = process;
  process.env = variables;
  try {
    const command = new Command().exitOverride().configureOutput({ outputError: () => {} });
    return readServeOptions(addServeOptions(command).parse(args, { from: 'user' }));
  } finally {
    process.env = env;
  }
}

test("with no flags it serves port 2567, and keeps its data in the user's own folder", () => {
  const options = read([]);
  expect(options).toMatchObject({ port: 2567, logLevel: 'info', limits: defaultLimits });
  expect(options.host).toBeUndefined();
  expect(isAbsolute(options.dataDir)).toBe(true);
  expect(options.dataDir.startsWith(resolve(import.meta.dirname, '../..'))).toBe(false);
});

test('a flag wins over STANDOFF_PORT, which wins over PORT', () => {
  const env = { PORT: '1', STANDOFF_PORT: '2' };
  expect(read([], { PORT: '1', STANDOFF_PORT: '' }).port).toBe(1);
  expect(read([], env).port).toBe(2);
  expect(read(['--port=0'], env).port).toBe(0);
});

test('the allowance for lag, alone of the limits, may be nothing', () => {
  expect(read(['--limit', 'lagAllowanceMs=0']).limits.lagAllowanceMs).toBe(0);
});

test('limits from the environment and from repeated flags add up', () => {
  const env = { STANDOFF_LIMIT: 'rooms=1, spectators=2' };
  const { limits } = read(['--limit', 'rooms=3', '--limit', 'logEntries=4'], env);
  expect(limits).toEqual({ ...defaultLimits, rooms: 3, spectators: 2, logEntries: 4 });
});

test('a public URL ends in one slash', () => {
  const href = (text) => read([], { STANDOFF_PUBLIC_URL: text }).publicUrl.href;
  expect(href('https://example.org')).toBe('https://example.org/');
  expect(href('https://example.org:8443/a/b//')).toBe('https://example.org:8443/a/b/');
});

test.each([
  [['--trust-proxy'], 1],
  [['--trust-proxy', '--port', '80'], 1],
  [['--trust-proxy', 'true'], 1],
  [['--trust-proxy', '2'], 2],
  [['--trust-proxy', 'loopback, 10.0.0.0/8'], 'loopback, 10.0.0.0/8'],
])('%j trusts %j', (args, trustProxy) => {
  expect(read(args)).toMatchObject({ trustProxy });
});

test('every flag has a variable, and an empty one is ignored', () => {
  const values = {
    port: '80',
    host: '127.0.0.1',
    'data-dir': 'data',
    'public-url': 'https://example.org',
    'trust-proxy': '2',
    limit: 'rooms=1',
    'log-level': 'warn',
    'web-dir': 'web',
    'redis-url': 'redis://127.0.0.1',
    name: 'one',
    'peer-address': '127.0.0.1:1',
  };
  const pairs = Object.entries(values);
  const variable = (flag) => `STANDOFF_${flag.toUpperCase().replace('-', '_')}`;
  const env = Object.fromEntries(pairs.map(([flag, value]) => [variable(flag), value]));
  const empty = Object.fromEntries(pairs.map(([flag]) => [variable(flag), '']));
  expect(read([], env)).toEqual(read(pairs.map(([flag, value]) => `--${flag}=${value}`)));
  expect(read([], empty)).toEqual(read([]));
});

test.each([
  [['--prot', '80'], /unknown option '--prot'/],
  [['--port'], /--port.* missing/],
  [['--data-dir', '--port=80'], /--data-dir.* must be given a value/],
  [['--port', '70000'], /--port.* must be a number from 0 to 65535/],
  [['--public-url', 'example.org'], /--public-url.* must be/],
  [['--public-url', 'https://example.org/"><p'], /--public-url.* must be/],
  [['--trust-proxy', '10.0.0.0/99'], /--trust-proxy.* must be/],
  [['--limit', 'chairs=4'], /--limit.* must be NAME=NUMBER \(names: rooms,/],
  [['--limit', 'rooms=0'], /--limit.* must be/],
  [['--redis-url', 'user:secret@localhost'], /^--redis-url must be an address such as [^@]+$/],
  [
    ['--redis-url', 'redis://:100%sure@localhost'],
    /^--redis-url: write a % in the password [^@]+%25$/,
  ],
  [['--share', '--public-url', 'https://example.org'], /--share.* cannot be used with/],
  [['--share', '--redis-url', 'redis://x'], /cannot be used with --redis-url/],
  [['--name', 'one'], /--name needs --redis-url/],
  [['--redis-url', 'redis://x', '--name', 'a-b'], /--name.* must be/],
  [['--redis-url', 'redis://x', '--peer-address', '10.0.0.5'], /--peer-address.* must be/],
  [['--redis-url', 'redis://x', '--peer-address', 'x:70000'], /--peer-address.* must be/],
  [['--log-level', 'loud'], /--log-level.* Allowed choices are debug,/],
])('%j is refused: %s', (args, message) => {
  expect(() => read(args)).toThrow(message);
});

test('a bad variable is named', () => {
  expect(() => read([], { PORT: 'http' })).toThrow("'http' from env 'PORT' is invalid");
});
