import { audienceCommand, command, hostCommands, viewerCommand } from '@standoff/protocol';
import fc from 'fast-check';
import { upgradeHeaders } from './raw.ts';

const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const poisoned = '{"__proto__":{"host":true},"constructor":{"prototype":{"host":true}}}';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, Number.NaN, -1, 0.5, 2 ** 53, 10n ** 15n, new Date(0), new Map()),
  fc.constantFrom(JSON.parse(poisoned), JSON.parse(nested(600)), 'x'.repeat(12_000), '__proto__'),
);

/** What would be accepted from the right sender, at a duel on turn 1. */
const sound = {
  turn: 1,
  player: 2,
  seat: 0,
  order: [2, 1],
  game: 'duel',
  name: 'target',
  value: 1,
  pace: 'quick',
  narrator: 'human',
  out: true,
  locked: true,
  keep: false,
  approve: true,
  open: true,
  search: '',
  viewer: 1,
  removed: true,
  action: { type: 'lock', move: 'guard' },
};

function soundCommand({ shape }) {
  const fields = Object.entries(sound).filter(([name]) => name in shape);
  return { type: shape.type.value, ...Object.fromEntries(fields) };
}

const allCommands = [command, audienceCommand, viewerCommand];
const malformed = fc
  .tuple(
    fc.constantFrom(...allCommands.flatMap(({ options }) => options.map(soundCommand))),
    fc.constantFrom('type', '__proto__', 'actor', ...Object.keys(sound)),
    junk,
  )
  .map(([base, field, value]) => ({ ...base, [field]: value }))
  .filter((message) => allCommands.every((shape) => !shape.safeParse(message).success));
const forTheHost = fc.constantFrom(
  ...[...hostCommands, ...audienceCommand.options].map(soundCommand),
);
const badAction = fc.oneof(
  junk,
  fc.record({ type: fc.constant('lock'), move: junk }),
  fc.record({ type: fc.constant('lock'), move: fc.constant('guard'), seat: fc.nat(1) }),
);
const badMove = fc.oneof(
  badAction.map((action) => ({ type: 'act', turn: 1, action })),
  fc.integer({ min: 2 }).map((turn) => ({ type: 'act', turn, action: sound.action })),
);
const playersOwn = fc.constantFrom(
  { type: 'act', turn: 1, action: sound.action },
  { type: 'leave' },
);

/** Messages that must be refused, by who sends them. */
export const badMessages = {
  host: fc.oneof(
    junk,
    malformed,
    playersOwn,
    badAction.map((action) => ({ type: 'call', turn: 1, action })),
  ),
  player: fc.oneof(junk, malformed, forTheHost, badMove),
  stranger: fc.oneof(junk, malformed, forTheHost, badMove, playersOwn),
};

/** Bytes at random, often behind the first bytes of a real frame. None is the frame for leaving. */
export const badFrames = fc
  .tuple(
    fc.constantFrom('', '\x0d', '\x11', '\x13', '\x15', '\x15\xcd\x40\x00\xa7command'),
    fc.uint8Array({ maxLength: 40 }),
  )
  .map(([head, tail]) => Buffer.concat([Buffer.from(head, 'latin1'), tail]))
  .filter(([code]) => code !== 12);

const text = fc.string({ unit: 'binary-ascii', maxLength: 12 });
const oddHeader = fc.oneof(
  fc.constantFrom(
    'X-Forwarded-Proto: https, http',
    'X-Forwarded-For: , ::ffff:, [',
    'X-Forwarded-For: fe80::1%x',
    'Content-Encoding: gzip',
    'Content-Type: application/json; charset=utf-99',
    'Content-Type: /;',
    'Transfer-Encoding: chunked',
    'Accept-Encoding: ;q=',
    'Range: bytes=9-1',
    'Upgrade: h2c',
    'If-Match: "x"',
    `Cookie: ${'x'.repeat(20_000)}`,
  ),
  text.map((value) => `X-Forwarded-For: ${value}`),
);
const badBody = fc.oneof(
  fc.constantFrom(poisoned, nested(2_000), '{', '"x"', `"${'x'.repeat(50_000)}"`),
  fc
    .tuple(
      fc.constantFrom('game', 'settings', 'seatToken', 'hostToken'),
      fc.jsonValue({ maxDepth: 2 }),
    )
    .map(([field, value]) => JSON.stringify({ [field]: [value] })),
);

/** The lines and body of requests that must be refused. */
export function badRequests(code: string) {
  const joins = ['joinById', 'create', 'reconnect'].map((verb) => `/matchmake/${verb}/${code}`);
  const host = fc.constantFrom('Host: localhost', 'Host: [', 'Host: a b;c', 'Host:');
  const headers = fc
    .tuple(host, fc.array(oddHeader, { maxLength: 2 }))
    .map((lines) => lines.flat());
  const nowhere = fc.oneof(
    fc.constantFrom(
      '*',
      '//',
      '/%',
      '/api/rooms/%ff',
      '/api/rooms/__proto__',
      'http://[/',
      '/../..',
    ),
    text.map((tail) => `/assets/x${tail}`),
  );
  const posts = fc
    .tuple(fc.constantFrom('/api/rooms', ...joins), headers, badBody)
    .map(([path, lines, json]) => {
      const body = Buffer.from(json).toString('latin1');
      return { lines: [`POST ${path} HTTP/1.1`, ...lines, `Content-Length: ${body.length}`], body };
    });
  const others = fc
    .tuple(fc.constantFrom('GET', 'HEAD', 'PUT', 'TRACE', 'BREW'), nowhere, headers)
    .map(([method, path, lines]) => ({ lines: [`${method} ${path} HTTP/1.1`, ...lines] }));
  const upgrades = fc
    .oneof(
      nowhere,
      text.map((id) => `/x/${code}?sessionId=${id}`),
    )
    .map((path) => ({ lines: [`GET ${path} HTTP/1.1`, ...upgradeHeaders] }));
  return fc.oneof({ weight: 2, arbitrary: posts }, others, upgrades);
}
