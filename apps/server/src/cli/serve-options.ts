import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@standoff/rules';
import { type Command, InvalidArgumentError, Option } from 'commander';
import proxyAddr from 'proxy-addr';
import { defaultLimits, type Limits } from '../limits.ts';
import type { RedisOptions } from '../redis/cluster.ts';
import type { ServerOptions } from '../server.ts';

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];

const moreHelp = `
The options are also read from the environment, as STANDOFF_PORT, STANDOFF_DATA_DIR
and so on, apart from --share and --share-hosting. PORT is read too.`;

export interface ServeOptions extends Omit<ServerOptions, 'log' | 'openStore'> {
  readonly dataDir: string;
  readonly logLevel: string;
  readonly share?: boolean;
  readonly redis: RedisOptions | undefined;
}

type Flags = Omit<ServeOptions, 'dataDir' | 'webDir' | 'limits' | 'redis'> &
  Partial<RedisOptions & { dataDir: string; webDir: string; limit: Partial<Limits> }>;

export function addServeOptions(command: Command): Command {
  const options = [
    option('--port <N>', 'port to listen on; 0 picks a free one', parsePort).default(2567),
    option('--host <ADDRESS>', 'address to listen on (default: all of them)', parseText),
    option('--data-dir <DIR>', 'where tables are kept (default: your data folder)', parseText),
    option('--public-url <URL>', 'the address that players use, with any sub-path', parsePublicUrl),
    new Option('--share', 'get a public address from cloudflared, for friends elsewhere').conflicts(
      'publicUrl',
    ),
    option(
      '--share-command <CMD>',
      'share through this tunnel; {port} is where it should lead',
      parseText,
    ).conflicts('publicUrl'),
    new Option('--share-hosting', 'let those who come by that address open tables'),
    option('--trust-proxy [N]', 'trust N proxies, or these addresses', parseProxies).preset('1'),
    option('--limit <NAME=N>', 'change a limit, such as rooms=500; may be repeated', addLimits),
    option('--log-level <LEVEL>', 'how much to log', String).choices(logLevels).default('info'),
    option('--web-dir <DIR>', 'serve another build of the web client', parseText),
    option('--redis-url <URL>', 'keep tables in Redis, shared with other servers', parseRedisUrl),
    option('--name <NAME>', 'with Redis: the name by which a proxy routes here', parseName),
    option('--peer-address <H:P>', 'with Redis: where other servers reach this one', parsePeer),
  ];
  for (const each of options) command.addOption(each);
  return command.addHelpText('after', moreHelp);
}

export function readServeOptions(command: Command): ServeOptions {
  const { dataDir, webDir, limit, redisUrl, name, peerAddress, ...rest } = command.opts<Flags>();
  if (redisUrl && (rest.share || rest.shareCommand)) {
    throw new InputError('a tunnel leads to one server, so it cannot be used with --redis-url');
  }
  if (!redisUrl && (name || peerAddress)) {
    throw new InputError(`${name ? '--name' : '--peer-address'} needs --redis-url`);
  }
  return {
    ...rest,
    dataDir: resolve(dataDir ?? defaultDataDir()),
    webDir: resolve(webDir ?? fileURLToPath(new URL('./web', import.meta.url))),
    limits: { ...defaultLimits, ...limit },
    redis: redisUrl && { redisUrl, name: name ?? 'server', peerAddress },
  };
}

/** An option that falls back on its environment variable, unless that is empty. */
function option<T>(flags: string, help: string, parse: (text: string, earlier: T) => T): Option {
  const made = new Option(flags, help).argParser(parse);
  const variable = `STANDOFF_${made.name().toUpperCase().replace('-', '_')}`;
  const variables = made.name() === 'port' ? [variable, 'PORT'] : [variable];
  const found = variables.find((name) => process.env[name]);
  return found ? made.env(found) : made;
}

function mustBe(wanted: string): never {
  throw new InvalidArgumentError(`It must be ${wanted}.`);
}

/** Commander would take the next flag for a value that was left out. */
function parseText(text: string): string {
  return text === '' || text.startsWith('--') ? mustBe('given a value') : text;
}

function parsePort(text: string): number {
  const isPort = /^\d+$/.test(text) && Number(text) <= 65_535;
  return isPort ? Number(text) : mustBe('a number from 0 to 65535');
}

function parsePublicUrl(text: string): URL {
  const url = text.replace(/\/*$/, '/');
  const isPlain = /^https?:\/\/[^/?#@]+\/([\w.~-]+\/)*$/i.test(url) && URL.canParse(url);
  return isPlain ? new URL(url) : mustBe('an address such as https://example.org/standoff');
}

function parseProxies(text: string): number | string {
  if (/^\d+$/.test(text)) return Number(text);
  // Trusting every hop would let a client name its own address, so "true" trusts the nearest.
  if (text === 'true' || text === 'false') return Number(text === 'true');
  try {
    proxyAddr.compile(text.split(',').map((range) => range.trim()));
    return text;
  } catch {
    return mustBe('a number of proxies, or their addresses');
  }
}

/** Unlike the other flags, these add to their variable and do not replace it. */
function addLimits(text: string, earlier?: Partial<Limits>): Partial<Limits> {
  const inEnvironment = process.env.STANDOFF_LIMIT ? process.env.STANDOFF_LIMIT.split(',') : [];
  const pairs = [...(earlier ? [] : inEnvironment), ...text.split(',')];
  return { ...earlier, ...Object.fromEntries(pairs.map(parseLimit)) };
}

function parseLimit(pair: string): [name: string, value: number] {
  const [, name = '', digits] = /^(\w+)=(\d{1,10})$/.exec(pair.trim()) ?? [];
  const value = Number(digits);
  // A zero for any other limit would stop the server working.
  const min = name === 'lagAllowanceMs' ? 0 : 1;
  if (Object.hasOwn(defaultLimits, name) && value >= min && value < 2 ** 31) return [name, value];
  return mustBe(`NAME=NUMBER (names: ${Object.keys(defaultLimits).join(', ')}), not '${pair}'`);
}

function parseRedisUrl(text: string): URL {
  // Commander's own error would quote the address, which may hold a password.
  if (!/^rediss?:\/\/[^/?#]+(\/\d*)?$/.test(text) || !URL.canParse(text)) {
    throw new InputError('--redis-url must be an address such as redis://127.0.0.1:6379');
  }
  try {
    decodeURIComponent(text);
  } catch {
    throw new InputError('--redis-url: write a % in the password or the user name as %25');
  }
  return new URL(text);
}

function parseName(text: string): string {
  return /^[a-z\d]{1,32}$/.test(text) ? text : mustBe('up to 32 small letters and digits');
}

function parsePeer(text: string): string {
  const isAddress = /^[\w.:[\]-]+:\d+$/.test(text) && URL.canParse(`tcp://${text}`);
  return isAddress ? text : mustBe('a host and a port, such as 10.0.0.5:2567');
}

function defaultDataDir(): string {
  const { platform, env } = process;
  if (platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'standoff');
  }
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'standoff');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'standoff');
}
