import { Decoder } from '@colyseus/schema';
import { narrators, paces } from '@standoff/rules';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { talkModes, themes } from './options.ts';
import { readTable, TableState } from './state.ts';
import { TableEncoder } from './state-encoder.ts';

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const list = (item) => fc.array(item, { maxLength: 4 });
const name = fc.string({ unit: 'grapheme', maxLength: 4 });
const look = fc.nat(15);
const time = fc.double({ min: 0, max: 2e12, noNaN: true });
const keys = fc.constantFrom('phase', 'seats', '0', '0/seats', '/', '', 'constructor');
const json = fc.oneof(fc.jsonValue({ maxDepth: 2 }), list(fc.option(record({ n: fc.nat(2) }))));

const tableView = record({
  code: fc.constant('BCDF'),
  turn: fc.nat(),
  players: list(
    record({
      id: fc.nat(),
      name,
      look,
      present: fc.boolean(),
      sittingOut: fc.boolean(),
      upNext: fc.boolean(),
      muted: fc.boolean(),
      claimed: fc.boolean(),
      host: fc.boolean(),
      bot: fc.option(fc.string()),
      learning: fc.boolean(),
    }),
  ),
  game: name,
  settings: fc.dictionary(keys, fc.oneof(name, fc.nat(), fc.boolean())),
  pace: fc.constantFrom(...paces),
  narrator: fc.constantFrom(...narrators),
  standIn: fc.boolean(),
  hostless: fc.boolean(),
  stageAudible: fc.boolean(),
  locked: fc.boolean(),
  approval: fc.boolean(),
  codeHidden: fc.boolean(),
  talk: fc.constantFrom(...talkModes),
  theme: fc.constantFrom(...themes),
  commitment: name,
  evening: record({
    closed: fc.boolean(),
    tally: list(record({ player: fc.nat(), name, wins: fc.nat(3) })),
    matches: fc
      .tuple(fc.nat(12), list(name))
      .map(([past, games]) => games.map((game, index) => ({ number: past + index + 1, game }))),
  }),
  match: fc.option(
    record({
      seats: list(record({ player: fc.option(fc.nat()), name, look })),
      view: fc.dictionary(keys, json),
      clock: fc.oneof(
        record({ origin: time }),
        record({ pausedAt: time, reason: fc.constantFrom('host', 'restart', 'empty', 'storage') }),
      ),
      countdown: fc.option(
        record({ kind: fc.constantFrom('beat', 'wait', 'rule'), endsAt: fc.option(time) }),
      ),
      winners: fc.option(list(look)),
      seers: record({ players: list(fc.nat()), others: fc.nat() }),
    }),
  ),
}).map((view) => JSON.parse(JSON.stringify(view)));

function wire() {
  const encoder = new TableEncoder();
  function patchFor({ turn, match, ...lobby }) {
    return Uint8Array.from(encoder.patchTo(lobby, turn, match) ?? []);
  }
  function join() {
    const decoder = new Decoder(new TableState());
    decoder.decode(Uint8Array.from(encoder.whole()));
    return decoder;
  }
  return { patchFor, join };
}

test('a client reads each view as it was written, whenever it joined', () => {
  // The decoder skips what it cannot follow, and only says so on the console.
  const complaints = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  onTestFinished(() => void vi.restoreAllMocks());
  const property = fc.property(fc.array(tableView, { maxLength: 8 }), (views) => {
    const { patchFor, join } = wire();
    const clients = [];
    for (const view of views) {
      const patch = patchFor(view);
      for (const client of clients) client.decode(patch);
      clients.push(join());
      for (const client of clients) expect(readTable(client.state)).toEqual(view);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});

test('a client that reads only now and then, as its match alone changes, misses nothing', () => {
  const change = fc.tuple(tableView, fc.boolean(), fc.boolean());
  const property = fc.property(tableView, fc.array(change), (first, changes) => {
    const { patchFor, join } = wire();
    patchFor(first);
    const client = join();
    let view = first;
    for (const [next, keepsLobby, isRead] of changes) {
      view = keepsLobby ? { ...view, turn: next.turn, match: next.match } : next;
      client.decode(patchFor(view));
      if (isRead) expect(readTable(client.state)).toEqual(view);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('writing an equal view again makes no patch', () => {
  const property = fc.property(tableView, (view) => {
    const { patchFor } = wire();
    patchFor(view);
    expect(patchFor(structuredClone(view))).toHaveLength(0);
  });
  fc.assert(property, { seed: 1 });
});

const [table] = fc.sample(
  tableView.filter(({ match }) => match),
  { seed: 1, numRuns: 1 },
);
const showing = (seats) => ({ ...table, match: { ...table.match, view: { pot: 9, seats } } });

test('a view of any size arrives whole, and so does the next', () => {
  const { patchFor, join } = wire();
  patchFor(table);
  const client = join();
  for (const length of [3_000, 2]) {
    const view = showing(Array.from({ length }, (_, seat) => ({ said: '将🤠'.repeat(seat % 50) })));
    view.match.view.pot = '将'.repeat(10 * length);
    client.decode(patchFor(view));
    expect([readTable(client.state), readTable(join().state)]).toEqual([view, view]);
  }
});

test('a view that has been read stays as it was, and shares with the next what has not changed', () => {
  const { patchFor, join } = wire();
  patchFor(showing([{ aim: 'left' }, { aim: 'right' }]));
  const client = join();
  const before = readTable(client.state);
  client.decode(patchFor(showing([{ aim: 'left' }, { aim: 'up' }])));
  const after = readTable(client.state);
  expect(before).toEqual(showing([{ aim: 'left' }, { aim: 'right' }]));
  expect(after.players).toBe(before.players);
  expect(after.match.view.seats[0]).toBe(before.match.view.seats[0]);
});

test("the order of a view's fields, and those that are undefined, give nothing away", () => {
  const { patchFor } = wire();
  patchFor(showing([{ aim: 'left', shot: false }]));
  expect(patchFor(showing([{ shot: false, card: undefined, aim: 'left' }]))).toHaveLength(0);
  expect(patchFor(showing([{ aim: 'left', shot: false }]))).toHaveLength(0);
});

test("a change to one seat of a game's view sends that seat alone", () => {
  const { patchFor } = wire();
  patchFor(showing([{ aim: 'left' }, { aim: 'right' }]));
  const patch = patchFor(showing([{ aim: 'left' }, { aim: 'up' }]));
  expect(new TextDecoder().decode(patch)).toContain('{"aim":"up"}');
  expect(patch.length).toBeLessThan('{"aim":"up"}'.length + 8);
});
