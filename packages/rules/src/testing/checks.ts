import { expect } from 'vitest';
import {
  type Actor,
  advance,
  countdownOf,
  type Entry,
  eventsFor,
  type Game,
  type GameTypes,
  isRefusal,
  type Match,
  type Random,
  range,
  type Seat,
} from '../engine/index.ts';
import type { ConformanceSpec } from './conformance-spec.ts';
import { choicesOf } from './playout.ts';

/** The game still has every version from 1 to today's, once each. */
export function checkVersions({ id, version, earlier = [] }: Game): void {
  const kept = earlier.filter((rules) => rules.id === id).map((rules) => rules.version);
  const versions = [...kept.toSorted((a, b) => a - b), version];
  expect(versions, `${id} must keep each earlier version in \`earlier\``).toEqual(
    range(1, version),
  );
}

/** Each listed choice is accepted, and every other probe is refused. */
export function checkChoices<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  match: Match<T>,
  actor: Actor,
): void {
  const choices = choicesOf(match, actor);
  const listed = new Set(choices.map((action) => canonical(spec, action)));
  for (const action of [...choices, ...spec.probes(match.state, match.header.seats)]) {
    const refusal = refusalOf(match, actor, action);
    if (listed.has(canonical(spec, action)) === (refusal === null)) continue;
    const verdict = refusal ? `listed, but refused as ${refusal}` : 'accepted, but not listed';
    throw new Error(`${actor}'s ${JSON.stringify(action)} is ${verdict}`);
  }
}

/** Re-dealing what a viewer cannot know changes nothing that they are told, now or by `next`. */
export function checkSecrecy<T extends GameTypes>(
  spec: ConformanceSpec<T>,
  match: Match<T>,
  viewer: Seat | null,
  next: Entry | undefined,
  random: Random,
): void {
  const redealt = { ...match, state: spec.redeal(match.state, viewer, random) };
  expect(visibleTo(redealt, viewer)).toBe(visibleTo(match, viewer));

  const actor = viewer ?? 'narrator';
  const probes = spec.probes(match.state, match.header.seats);
  const answers = (world: Match<T>): string =>
    probes.map((action) => refusalOf(world, actor, action)).join();
  expect(answers(redealt)).toBe(answers(match));

  if (!next) return;
  const real = advance(match, next);
  const other = advance(redealt, next);
  if (isRefusal(real) || isRefusal(other)) return;
  // A step may reveal a secret, but its events may tell no more than its views do.
  if (visibleTo(real.match, viewer) !== visibleTo(other.match, viewer)) return;
  expect(eventsFor(other.events, viewer)).toEqual(eventsFor(real.events, viewer));
}

function visibleTo<T extends GameTypes>(match: Match<T>, viewer: Seat | null): string {
  const { game, state } = match;
  return JSON.stringify({
    turn: state.turn,
    view: game.publicView(state),
    mine: viewer === null ? null : game.privateView(state, viewer),
    choices: choicesOf(match, viewer ?? 'narrator'),
    countdown: countdownOf(match),
    scores: game.scores(state),
    outcome: game.outcome(state),
  });
}

function refusalOf<T extends GameTypes>(
  match: Match<T>,
  actor: Actor,
  action: T['action'],
): string | null {
  const result = advance(match, { type: 'act', at: match.now, actor, action });
  return isRefusal(result) ? result.refused : null;
}

/** Parsing fills in defaults and orders the keys. */
function canonical<T extends GameTypes>(spec: ConformanceSpec<T>, action: T['action']): string {
  return JSON.stringify(spec.game.action.safeParse(action).data ?? action);
}
