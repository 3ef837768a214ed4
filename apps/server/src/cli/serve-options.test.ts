import { isAbsolute, resolve } from 'node:path';
import { InputError } from '@standoff/rules';
import { expect, test } from 'vitest';
import { defaultLimits } from '../limits.ts';
import { readServeOptions } from './serve-options.ts';

test("with no flags it serves port 2567, and keeps its data in the user's own folder", () => {
  const options = readServeOptions([], {});
  expect(options).toMatchObject({ port: 2567, host: undefined, limits: defaultLimits });
  expect(isAbsolute(options.dataDir)).toBe(true);
  expect(options.dataDir.startsWith(resolve(import.meta.dirname, '../..'))).toBe(false);
});

test('a flag wins over STANDOFF_PORT, which wins over PORT', () => {
  const env = { PORT: '1', STANDOFF_PORT: '2' };
  expect(readServeOptions([], { PORT: '1', STANDOFF_PORT: '' }).port).toBe(1);
  expect(readServeOptions([], env).port).toBe(2);
  expect(readServeOptions(['--port=0'], env).port).toBe(0);
});

test('the allowance for lag, alone of the limits, may be nothing', () => {
  expect(readServeOptions(['--limit', 'lagAllowanceMs=0'], {}).limits.lagAllowanceMs).toBe(0);
});

test('limits from the environment and from repeated flags add up', () => {
  const env = { STANDOFF_LIMIT: 'rooms=1, spectators=2' };
  const { limits } = readServeOptions(['--limit', 'rooms=3', '--limit', 'logEntries=4'], env);
  expect(limits).toEqual({ ...defaultLimits, rooms: 3, spectators: 2, logEntries: 4 });
});

test('a public URL ends in one slash', () => {
  const read = (text) => readServeOptions([], { STANDOFF_PUBLIC_URL: text }).publicUrl.href;
  expect(read('https://example.org')).toBe('https://example.org/');
  expect(read('https://example.org:8443/a/b//')).toBe('https://example.org:8443/a/b/');
});

test.each([
  [['--trust-proxy'], 1],
  [['--trust-proxy', '--port', '80'], 1],
  [['--trust-proxy', 'true'], 1],
  [['--trust-proxy', '2'], 2],
  [['--trust-proxy', 'loopback, 10.0.0.0/8'], 'loopback, 10.0.0.0/8'],
])('%j trusts %j', (args, trustProxy) => {
  expect(readServeOptions(args, {})).toMatchObject({ trustProxy });
});

test.each([
  [['--prot', '80'], 'unknown option --prot'],
  [['--port'], '--port needs a value'],
  [['--data-dir', '--port', '80'], '--data-dir needs a value'],
  [['--port', '70000'], '--port must be a number from 0 to 65535'],
  [['--port', '80', 'now'], 'unexpected argument now'],
  [['--public-url', 'example.org'], '--public-url must be'],
  [['--public-url', 'https://example.org/"><p'], '--public-url must be'],
  [['--trust-proxy', '10.0.0.0/99'], '--trust-proxy must be'],
  [['--limit', 'chairs=4'], '--limit must be NAME=NUMBER (names: rooms,'],
  [['--limit', 'rooms=0'], '--limit must be'],
  [['--redis-url', 'localhost:6379'], '--redis-url must be an address such as redis://'],
  [['--name', 'one'], '--name needs --redis-url'],
  [['--redis-url', 'redis://x', '--name', 'a-b'], '--name must be'],
  [['--redis-url', 'redis://x', '--peer-address', '10.0.0.5'], '--peer-address must be'],
  [['--redis-url', 'redis://x', '--peer-address', 'x:70000'], '--peer-address must be'],
  [['--log-level', 'loud'], '--log-level must be one of'],
])('%j is refused: %s', (args, message) => {
  expect(() => readServeOptions(args, {})).toThrow(InputError);
  expect(() => readServeOptions(args, {})).toThrow(message);
});

test('a bad variable is named', () => {
  expect(() => readServeOptions([], { PORT: 'http' })).toThrow(/^PORT must be/);
});
