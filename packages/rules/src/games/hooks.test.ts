import { describe, expect, it } from 'vitest';
import {
  advance,
  allSeats,
  eventsFor,
  isRefusal,
  logEntry,
  randomStream,
  range,
  seedFrom,
  settingCombinations,
} from '../engine/index.ts';
import { act, begin, skipTo, wait } from '../testing/play.ts';
import { choicesOf, playOut, randomEntry } from '../testing/playout.ts';
import { gameIds, games } from './index.ts';

const { duel, heist, cowboys, diplomats, jiangju } = games;
const viewOf = (match) => match.game.publicView(match.state);
const isRace = (match, action) => match.game.isRace?.(viewOf(match), action) ?? false;

function playouts(game) {
  return range(1, 12).map((number) => {
    const seed = seedFrom(`${number}`);
    const random = randomStream(seed);
    const settings = random.pick(settingCombinations(game));
    const { min, max } = game.seats(settings);
    const tempo = { pace: 'normal', narrator: 'automatic' };
    const header = { seats: random.int(min, Math.min(max, min + 2)), settings, seed, tempo };
    return playOut(game, header, (match) => randomEntry(match, random));
  });
}

/** Pairs of moves by two seats, of which the first is no race and yet shuts out the second. */
function shutOuts(match, random) {
  const moves = allSeats(match.header.seats).flatMap((actor) =>
    choicesOf(match, actor).map((action) => ({ type: 'act', at: match.now, actor, action })),
  );
  const first = random.shuffle(moves).find(({ action }) => !isRace(match, action));
  if (!first) return [];
  const after = advance(match, first).match;
  return moves
    .filter(({ actor }) => actor !== first.actor)
    .filter((other) => after.state.turn !== match.state.turn || isRefusal(advance(after, other)))
    .map((other) => `${first.action.type} before ${other.action.type}`);
}

/** Whoever flees undoes these, whether they came first or not. */
const undoneAnyway = /^flee before (aim|haunt|holster|propose|accept)$/;

describe.each(gameIds)('%s', (id) => {
  const game = games[id];
  const played = playouts(game);
  const matches = played.flatMap(({ positions }) => positions.map(({ match }) => match));

  it('lets no move shut out another unless it is a race', () => {
    const random = randomStream(seedFrom(id));
    const pairs = new Set(matches.flatMap((match) => shutOuts(match, random)));
    expect([...pairs].filter((pair) => !undoneAnyway.test(pair))).toEqual([]);
  });

  it('counts no seat as out while it has more to do than haunt', () => {
    const wronglyOut = matches.flatMap((match) =>
      allSeats(match.header.seats).filter(
        (seat) =>
          game.isOut?.(viewOf(match), seat) &&
          choicesOf(match, seat).some(({ type }) => type !== 'haunt'),
      ),
    );
    expect(wronglyOut).toEqual([]);
  });

  it.runIf(game.story)('tells of hits and falls in its public events', () => {
    const deeds = played.flatMap(({ events }) => eventsFor(events, null).flatMap(game.deeds));
    const kinds = deeds.map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['hit', 'fell', 'targeted']));
  });

  it.runIf(game.story)('has lines that a log can hold', () => {
    const lines = game.lines(viewOf(matches[0]));
    expect(lines.length).toBeGreaterThan(3);
    for (const line of lines) logEntry.parse({ type: 'say', at: 0, seat: 0, words: { line } });
  });
});

describe('races', () => {
  const racesIn = (match, seat) => [
    ...new Set(
      choicesOf(match, seat)
        .filter((action) => isRace(match, action))
        .map(({ type }) => type),
    ),
  ];

  it('among diplomats are for the guns, and for the last offer', () => {
    const table = skipTo(begin(diplomats, { seats: 4 }), 'table');
    expect(racesIn(table, 0)).toEqual(['grab']);
    const armed = wait(act(table, 0, { type: 'grab' }), 2_000);
    expect(racesIn(armed, 0)).toEqual(['shoot', 'drop']);
    expect(racesIn(armed, 1)).toEqual(['grab', 'counter']);
    expect(racesIn(act(armed, 1, { type: 'grab' }), 0)).toEqual(['shoot']);
    const offer = (match, seat) => act(match, seat, { type: 'offer', on: true });
    expect(racesIn([0, 1, 2].reduce(offer, table), 3)).toEqual(['offer', 'grab']);
  });

  it('in Jiāngjú are for a cock, and for the last point of shared tension', () => {
    const press = (match) => act(match, 'narrator', { type: 'press' });
    const standoff = (tension) =>
      skipTo(begin(jiangju, { seats: 3, settings: { tension } }), 'standoff');
    expect(racesIn(press(standoff('shared')), 0)).toEqual(['cock']);
    expect(racesIn(press(press(standoff('shared'))), 0)).toEqual(['aim', 'lower', 'cock']);
    expect(racesIn(press(press(standoff('individual'))), 0)).toEqual(['cock']);
    expect(racesIn(skipTo(begin(jiangju, { seats: 3 }), 'draw'), 0)).toEqual([]);
  });

  it('in a heist are only in the bargain', () => {
    const talk = begin(heist, { seats: 3, settings: { showdown: true } });
    expect(racesIn(talk, 0)).toEqual([]);
    const showdown = skipTo(skipTo(talk, 'bang'), 'talk');
    const proposed = act(showdown, 0, { type: 'propose', shares: [4, 4, 4] });
    expect(racesIn(proposed, 1)).toEqual(['propose']);
    const nearly = act(proposed, 1, { type: 'accept', proposal: 1 });
    expect(racesIn(nearly, 2)).toEqual(['flee', 'propose', 'accept']);
  });
});

it('whoever has fled or been shot is out', () => {
  const outIn = (match) => allSeats(4).filter((seat) => match.game.isOut(viewOf(match), seat));
  expect(outIn(act(begin(heist, { seats: 4 }), 2, { type: 'flee' }))).toEqual([2]);
  const armed = act(skipTo(begin(diplomats, { seats: 4 }), 'table'), 0, { type: 'grab' });
  expect(outIn(act(wait(armed, 2_000), 0, { type: 'shoot', target: 3 }))).toEqual([3]);
  for (const game of [cowboys, jiangju]) {
    const { positions, events } = playouts(game).find(
      (one) => one.positions[0].match.header.seats >= 4,
    );
    const { match, heard } = positions.find((position) => outIn(position.match).length > 0);
    const deeds = eventsFor(events.slice(0, heard), null).flatMap(game.deeds);
    const fallen = deeds.filter(({ kind }) => kind === 'fell').map(({ seat }) => seat);
    expect(fallen).toEqual(expect.arrayContaining(outIn(match)));
  }
});

const shot = { by: 0, at: 1, plasma: false, mirrored: false, fate: 'hit' };

it.each([
  [
    duel,
    { type: 'revealed', plays: [{ move: 'guard' }, { move: 'blast' }] },
    'targeted 0,dodged 0',
  ],
  [heist, { type: 'shot', by: 2, at: 0 }, 'targeted 0,hit 2,fell 0'],
  [heist, { type: 'fled', seat: 1 }, 'yielded 1'],
  [heist, { type: 'holstered', seat: 1 }, ''],
  [cowboys, { type: 'fired', shots: [shot] }, 'targeted 1,hit 0'],
  [cowboys, { type: 'fired', shots: [{ ...shot, mirrored: true }] }, 'targeted 1,dodged 1'],
  [cowboys, { type: 'fired', shots: [{ ...shot, fate: 'wasted' }] }, ''],
  [diplomats, { type: 'returned', seat: 2, reason: 'heldTooLong' }, 'bluffed 2'],
  [diplomats, { type: 'returned', seat: 2, reason: 'dropped' }, 'yielded 2'],
  [jiangju, { type: 'bang', shots: [shot], killed: [] }, 'targeted 1,dodged 1'],
  [jiangju, { type: 'bang', shots: [{ by: 1, at: 1 }], killed: [1] }, 'fell 1'],
])('deeds of event %#', (game, event, expected) => {
  const deeds = game.deeds(event).map(({ kind, seat }) => `${kind} ${seat}`);
  expect(deeds.join()).toBe(expected);
});
