import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  at,
  deadlinesOf,
  type Game,
  type GameTypes,
  type MatchHeader,
  narrators,
  type Preset,
  paces,
  presetSettings,
  type Random,
  randomStream,
  range,
  replay,
  type SeatRange,
  seedFrom,
  type Tempo,
} from '../engine/index.ts';
import { checkChoices, checkSecrecy, checkVersions } from './checks.ts';
import { type ConformanceSpec, type OwnSpec, withDefaults } from './conformance-spec.ts';
import { crowdConformance } from './crowd-conformance.ts';
import { inHeatsSpec } from './heats-spec.ts';
import {
  actorsOf,
  idleEntry,
  type Playout,
  type Position,
  playOut,
  randomEntry,
} from './playout.ts';
import { settingsSample } from './settings-sample.ts';
import { withTiebreakSpec } from './tiebreak-spec.ts';

type Table = Pick<MatchHeader, 'seats' | 'settings'>;

/** Every size of table up to this is tried. Above it there are too many, and they are slow. */
const EVERY_SIZE_UP_TO = 16;
/** Just past a power of two, in between, and the largest of each parity. */
const LARGE_SIZES = [17, 25, 33, 63, 64];

const unattended: Tempo = { pace: 'normal', narrator: 'automatic' };
const tempos = paces.flatMap((pace) => narrators.map((narrator) => ({ pace, narrator })));

/** The suite that every game passes, with its tiebreak. */
export function conformance<T extends GameTypes>(own: OwnSpec<T>): void {
  const spec = withTiebreakSpec(withDefaults(own));
  const { game } = spec;
  const { sample, rest, large } = tablesOf(game);
  const tables = [...sample, ...rest];

  it(`${game.id} can still play and restore a match of each earlier version`, () => {
    checkVersions(game);
    for (const rules of game.earlier ?? []) {
      const table = at(tablesOf(rules).sample, 0);
      const header = { ...table, seed: seedFrom(`version ${rules.version}`), tempo: unattended };
      const random = playersChance(header);
      const playout = playOut(rules, header, (match) => randomEntry(match, random));
      checkRestores(playout, at(playout.positions, playout.log.length));
    }
  });

  it.each(seatCountsOf(sample))(
    `${game.id} for %i ends by itself whatever the settings, and conforms`,
    (seats) => checkTables(spec, sample, seats),
  );

  it.each(seatCountsOf(rest))(
    `${game.id} for %i also conforms with the settings that the sample leaves out`,
    { tags: ['long'] },
    (seats) => checkTables(spec, rest, seats),
  );

  it.each(seatCountsOf(large))(
    `${game.id} for %i conforms at a large table`,
    { tags: ['long'] },
    (seats) => checkTables(spec, large, seats),
  );

  it(`${game.id} keeps to its choices, its secrets and its log all through a match`, () => {
    const headers = fc
      .tuple(fc.constantFrom(...tables), fc.constantFrom(...tempos), fc.string())
      .map(([table, tempo, text]) => ({ ...table, tempo, seed: seedFrom(text) }));
    const property = fc.property(headers, (header) => {
      const random = playersChance(header);
      const playout = playOut(game, header, (match) => randomEntry(match, random));
      for (const position of playout.positions) checkPosition(spec, playout, position, random);
      checkRestores(playout, random.pick(playout.positions));
      checkRestores(playout, at(playout.positions, playout.log.length));
    });
    fc.assert(property, { seed: 1, numRuns: spec.matches ?? 60 });
  });

  if (game.crowd) crowdConformance(spec, tables);

  it(`${game.id} conforms in heats of 9`, () => checkHeats(spec, 9, 'book'));

  it.each([
    [9, 'party'],
    [25, 'book'],
    [25, 'party'],
    [64, 'book'],
    [64, 'party'],
  ] as const)(
    `${game.id} conforms in heats of %i, by the %s`,
    { tags: ['long'] },
    (players, preset) => checkHeats(spec, players, preset),
  );
}

/** A match in heats is long, so it is checked at this many points, spread evenly through it. */
const POSITIONS_IN_HEATS = 60;

function checkHeats<T extends GameTypes>(
  own: ConformanceSpec<T>,
  players: number,
  preset: Preset,
): void {
  const heats = { players, preset };
  const spec = inHeatsSpec(own, heats);
  const settings = presetSettings(own.game, preset, players);
  const seats = spec.game.seats(settings).min;
  const header = { seats, settings, heats, seed: seedFrom(`${players}`), tempo: unattended };
  const random = playersChance(header);
  // Everyone moves about as often as they would at a table of their own.
  const playout = playOut(spec.game, header, (match) => randomEntry(match, random, seats / 4));
  const { positions } = playout;
  const stride = Math.ceil(positions.length / POSITIONS_IN_HEATS);
  const last = at(positions, positions.length - 1);
  for (const position of [...positions.filter((_, index) => index % stride === 0), last]) {
    checkPosition(spec, playout, position, random);
  }
  checkRestores(playout, random.pick(positions));
  checkRestores(playout, last);
}

/**
 * The sample is just large enough to hold every size of table up to 16, every sampled combination
 * of settings, and the party preset at each of those sizes. A large table is tried with the party
 * preset and with one other combination.
 */
function tablesOf<T extends GameTypes>(
  game: Game<T>,
): Record<'sample' | 'rest' | 'large', Table[]> {
  const combinations = settingsSample(game);
  const sample: Table[] = [];
  const rest: Table[] = [];
  const large: Table[] = [];
  for (const [index, settings] of combinations.entries()) {
    const { usual, few } = sizesIn(game.seats(game.settings.parse(settings)));
    const step = Math.min(combinations.length, usual.length);
    for (const [place, seats] of usual.entries()) {
      const isSampled = place % step === index % step;
      (isSampled ? sample : rest).push({ seats, settings });
    }
    for (const [place, seats] of few.entries()) {
      if (place % combinations.length === index) large.push({ seats, settings });
    }
  }
  if (game.party) {
    const { usual, few } = sizesIn(game.party.seats);
    const party = (seats: number) => ({ seats, settings: presetSettings(game, 'party', seats) });
    sample.push(...usual.map(party));
    large.push(...few.map(party));
  }
  return { sample, rest, large };
}

function sizesIn({ min, max }: SeatRange): { usual: number[]; few: number[] } {
  return {
    usual: range(min, Math.min(max, EVERY_SIZE_UP_TO)),
    few: LARGE_SIZES.filter((seats) => seats >= min && seats <= max),
  };
}

function seatCountsOf(tables: readonly Table[]): number[] {
  return [...new Set(tables.map(({ seats }) => seats))];
}

/** Each table is played at random for a while, or not at all, and then left to its deadlines. */
function checkTables<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  tables: Table[],
  seats: number,
): void {
  for (const table of tables.filter((each) => each.seats === seats)) {
    const header = { ...table, seed: seedFrom(JSON.stringify(table)), tempo: unattended };
    const random = playersChance(header);
    let entriesLeft = random.pick([0, 10, 30, 90]);
    const playout = playOut(spec.game, header, (match) =>
      entriesLeft-- > 0 ? randomEntry(match, random) : idleEntry(match),
    );
    expect(deadlinesOf(at(playout.positions, playout.log.length).match)).toEqual([]);
    const position = random.pick(playout.positions.slice(0, 100));
    checkPosition(spec, playout, position, random);
    checkRestores(playout, position);
  }
}

function playersChance(header: MatchHeader): Random {
  return randomStream(seedFrom(`players of ${header.seed}`));
}

function checkPosition<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  { log, events }: Playout<T>,
  { match, logged, heard }: Position<T>,
  random: Random,
): void {
  const actor = random.pick(actorsOf(match.header.seats));
  spec.invariants(match, events.slice(0, heard));
  checkChoices(spec, match, actor);
  checkSecrecy(spec, match, actor === 'narrator' ? null : actor, log[logged], random);
}

/** The log goes through JSON, as it does on its way to a store. */
function checkRestores<T extends GameTypes>({ log }: Playout<T>, position: Position<T>): void {
  const { game, header, state } = position.match;
  const stored = JSON.parse(JSON.stringify(log.slice(0, position.logged)));
  expect(JSON.stringify(replay(game, header, stored).state)).toBe(JSON.stringify(state));
}
