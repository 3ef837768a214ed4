import { expect, it } from 'vitest';
import {
  advance,
  allSeats,
  at,
  deadlinesOf,
  type Entry,
  type GameTypes,
  isRefusal,
  type Match,
  type MatchHeader,
  type Random,
  randomStream,
  range,
  replay,
  type Seat,
  seedFrom,
} from '../engine/index.ts';
import { checkChoices, checkSecrecy } from './checks.ts';
import type { ConformanceSpec } from './conformance-spec.ts';
import { actorsOf, type Playout, playOut, randomEntry } from './playout.ts';

type Table = Pick<MatchHeader, 'seats' | 'settings'>;

const MATCHES = 3;
/** Of the entries made while the crowd has someone to haunt. */
const CROWD_SHARE = 0.2;
/** In each match, so that a long one costs no more to check than a short one. */
const CHECKED_POSITIONS = 40;

/** What a game with a `crowd` must do, tried on some of these tables. */
export function crowdConformance<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  tables: readonly Table[],
): void {
  const { game } = spec;
  const hasGhosts = ({ settings }: Table): boolean =>
    Reflect.get(game.settings.parse(settings), 'ghosts') === true;

  function play(table: Table, random: Random): Playout<T> {
    const tempo = { pace: 'normal', narrator: 'automatic' } as const;
    const header = { ...table, tempo, seed: seedFrom(`${random.fraction()}`) };
    return playOut(game, header, (match) => entryWithCrowd(match, random));
  }

  it.each(range(1, MATCHES))(`${game.id} conforms with the crowd's ghost in match %i`, (number) => {
    const random = randomStream(seedFrom(`crowd ${number}`));
    const playout = play(random.pick(tables.filter(hasGhosts)), random);
    checkHauntings(playout);
    checkPositions(spec, playout, random);
  });

  it(`${game.id} gives the crowd no say without ghosts`, () => {
    const random = randomStream(seedFrom('no crowd'));
    const { log } = play(random.pick(tables.filter((table) => !hasGhosts(table))), random);
    expect(log.filter(({ type }) => type === 'crowd')).toEqual([]);
  });
}

function targetsIn<T extends GameTypes>({ game, state }: Match<T>): readonly Seat[] {
  return game.crowd?.targets(game.publicView(state)) ?? [];
}

function hauntedIn<T extends GameTypes>({ game, state }: Match<T>): Seat | null {
  return game.crowd?.haunted(game.publicView(state)) ?? null;
}

function entryWithCrowd<T extends GameTypes>(match: Match<T>, random: Random): Entry {
  const targets = targetsIn(match);
  if (targets.length === 0 || random.fraction() >= CROWD_SHARE) return randomEntry(match, random);
  return { type: 'crowd', at: match.now, target: random.pick(targets) };
}

/** A haunting shows at once, and moves no turn, deadline or chance. Before the first, nothing shows. */
function checkHauntings<T extends GameTypes>({ log, positions }: Playout<T>): void {
  const untouched = ({ state, drawn }: Match<T>) => [state.turn, state.phase, drawn];
  for (const [index, entry] of log.entries()) {
    if (entry.type !== 'crowd') continue;
    const before = at(positions, index).match;
    const { match } = at(positions, index + 1);
    expect(hauntedIn(match)).toBe(entry.target);
    expect(untouched(match)).toEqual(untouched(before));
    expect(deadlinesOf(match)).toEqual(deadlinesOf(before));
  }
  const first = log.findIndex(({ type }) => type === 'crowd');
  const { game, state } = at(positions, first < 0 ? log.length : first).match;
  expect(JSON.stringify([state, game.publicView(state)])).not.toContain('crowdHaunts');
}

function checkPositions<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  { log, positions, events }: Playout<T>,
  random: Random,
): void {
  for (const { match, logged, heard } of random.shuffle(positions).slice(0, CHECKED_POSITIONS)) {
    const actor = random.pick(actorsOf(match.header.seats));
    spec.invariants(match, events.slice(0, heard));
    checkChoices(spec, match, actor);
    checkSecrecy(spec, match, actor === 'narrator' ? null : actor, log[logged], random);

    const accepted = allSeats(match.header.seats + 1).filter(
      (target) => !isRefusal(advance(match, { type: 'crowd', at: match.now, target })),
    );
    expect(accepted).toEqual(targetsIn(match).toSorted((a, b) => a - b));
    const haunted = hauntedIn(match);
    if (haunted !== null && accepted.length > 0) expect(accepted).toContain(haunted);
  }
  const { game, header, state } = at(positions, log.length).match;
  const restored = replay(game, header, JSON.parse(JSON.stringify(log)));
  expect(JSON.stringify(restored.state)).toBe(JSON.stringify(state));
}
