import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { InputError } from '@standoff/rules';
import { defaultLimits, type Limits } from '../limits.ts';

const DEFAULT_PORT = 2567;
const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];
const namedRanges = ['loopback', 'linklocal', 'uniquelocal'];

const flags = {
  port: { type: 'string' },
  host: { type: 'string' },
  'data-dir': { type: 'string' },
  'public-url': { type: 'string' },
  'trust-proxy': { type: 'string' },
  'web-dir': { type: 'string' },
  'log-level': { type: 'string' },
  limit: { type: 'string' },
  'redis-url': { type: 'string' },
  name: { type: 'string' },
  'peer-address': { type: 'string' },
} as const;
type Flag = keyof typeof flags;

export interface ServeOptions {
  readonly port: number;
  readonly host: string | undefined;
  readonly dataDir: string;
  readonly publicUrl: URL | undefined;
  readonly trustProxy: number | string | undefined;
  readonly webDir: string;
  readonly logLevel: string;
  readonly limits: Limits;
  readonly redis: RedisOptions | undefined;
}

export interface RedisOptions {
  readonly redisUrl: URL;
  readonly name: string;
  readonly peerAddress: string | undefined;
}

/** A value, and the flag or variable that it came from. */
interface Given {
  readonly text: string;
  readonly source: string;
}

/** Flags win over the environment. Throws an `InputError` that names what is wrong. */
export function readServeOptions(args: string[], env: NodeJS.ProcessEnv): ServeOptions {
  const typed = readFlags(args);
  function variable(source: string): Given[] {
    const text = env[source];
    return text ? [{ text, source }] : [];
  }
  function all(flag: Flag): Given[] {
    const name = `STANDOFF_${flag.toUpperCase().replace('-', '_')}`;
    return [...variable(name), ...typed.filter(({ source }) => source === `--${flag}`)];
  }
  const last = (flag: Flag): Given | undefined => all(flag).at(-1);

  const port = last('port') ?? variable('PORT')[0];
  const publicUrl = last('public-url');
  const trustProxy = last('trust-proxy');
  const logLevel = last('log-level');
  if (logLevel && !logLevels.includes(logLevel.text))
    fail(logLevel, `one of ${logLevels.join(', ')}`);
  return {
    port: port ? readPort(port) : DEFAULT_PORT,
    host: last('host')?.text,
    dataDir: resolve(last('data-dir')?.text ?? defaultDataDir(env)),
    publicUrl: publicUrl && readPublicUrl(publicUrl),
    trustProxy: trustProxy && readTrustProxy(trustProxy),
    webDir: resolve(last('web-dir')?.text ?? fileURLToPath(new URL('./web', import.meta.url))),
    logLevel: logLevel?.text ?? 'info',
    limits: Object.assign({ ...defaultLimits }, ...all('limit').flatMap(readLimits)),
    redis: readRedis(last('redis-url'), last('name'), last('peer-address')),
  };
}

function readFlags(args: string[]): Given[] {
  // By itself, --trust-proxy means the usual one proxy.
  const spelt = args.map((arg, index) => {
    const isBare = args[index + 1]?.startsWith('--') ?? true;
    return arg === '--trust-proxy' && isBare ? '--trust-proxy=1' : arg;
  });
  const { tokens } = parseArgs({ args: spelt, options: flags, strict: false, tokens: true });
  const given: Given[] = [];
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') throw new InputError(`unexpected argument ${token.value}`);
    const { name, rawName: source, value, inlineValue } = token;
    if (!Object.hasOwn(flags, name)) throw new InputError(`unknown option ${source}: see --help`);
    if (!value || (!inlineValue && value.startsWith('--'))) {
      throw new InputError(`${source} needs a value: see --help`);
    }
    given.push({ text: value, source });
  }
  return given;
}

function readPort(given: Given): number {
  const isPort = /^\d+$/.test(given.text) && Number(given.text) <= 65_535;
  return isPort ? Number(given.text) : fail(given, 'a number from 0 to 65535');
}

function readPublicUrl(given: Given): URL {
  const text = given.text.replace(/\/*$/, '/');
  const isPlain = /^https?:\/\/[^/?#@]+\/([\w.~-]+\/)*$/i.test(text) && URL.canParse(text);
  return isPlain ? new URL(text) : fail(given, 'an address such as https://example.org/standoff');
}

function readTrustProxy(given: Given): number | string {
  const { text } = given;
  if (/^\d+$/.test(text)) return Number(text);
  // Trusting every hop would let a client name its own address, so "true" trusts the nearest.
  if (text === 'true' || text === 'false') return Number(text === 'true');
  if (text.split(',').every((range) => isRange(range.trim()))) return text;
  return fail(given, 'a number of proxies, or their addresses');
}

function isRange(range: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  const most = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return namedRanges.includes(range) || (Number(bits) >= 1 && Number(bits) <= most);
}

function readLimits({ text, source }: Given): Partial<Limits>[] {
  return text.split(',').map((pair) => {
    const [, name = '', value] = /^(\w+)=(\d{1,10})$/.exec(pair.trim()) ?? [];
    // No allowance for lag is a choice. None of anything else would stop the server working.
    const least = name === 'lagAllowanceMs' ? 0 : 1;
    if (Object.hasOwn(defaultLimits, name) && Number(value) >= least && Number(value) < 2 ** 31)
      return { [name]: Number(value) };
    const names = Object.keys(defaultLimits).join(', ');
    return fail({ text: pair, source }, `NAME=NUMBER (names: ${names})`);
  });
}

function readRedis(url?: Given, name?: Given, peer?: Given): RedisOptions | undefined {
  if (!url) {
    const stray = name ?? peer;
    if (stray) throw new InputError(`${stray.source} needs --redis-url`);
    return undefined;
  }
  if (!/^rediss?:\/\/[^/?#]+(\/\d*)?$/.test(url.text) || !URL.canParse(url.text)) {
    // It is not quoted, since it may hold a password.
    throw new InputError(`${url.source} must be an address such as redis://127.0.0.1:6379`);
  }
  if (name && !/^[a-z\d]{1,32}$/.test(name.text)) fail(name, 'up to 32 small letters and digits');
  if (peer && !(/^[\w.:[\]-]+:\d+$/.test(peer.text) && URL.canParse(`tcp://${peer.text}`))) {
    fail(peer, 'a host and a port, such as 10.0.0.5:2567');
  }
  return { redisUrl: new URL(url.text), name: name?.text ?? 'server', peerAddress: peer?.text };
}

function defaultDataDir(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'standoff');
  }
  if (process.platform === 'darwin') {
    return join(homedir(), 'Library', 'Application Support', 'standoff');
  }
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'standoff');
}

function fail({ text, source }: Given, wanted: string): never {
  throw new InputError(`${source} must be ${wanted}, not ${JSON.stringify(text)}`);
}
