import * as z from 'zod';
import { seedFrom } from './chance.ts';
import type { Game } from './game.ts';
import { InputError, parseInput } from './input-error.ts';
import {
  advance,
  deadlinesOf,
  expire,
  type Input,
  type Match,
  nextDeadline,
  passTime,
  startMatch,
} from './match.ts';
import type { Seat } from './seats.ts';
import { isRefusal, type Refusal, refuse } from './step.ts';

const numbers = z.array(z.number());

const scriptShape = z.strictObject({
  name: z.string().optional(),
  game: z.string(),
  seats: z.int(),
  settings: z.unknown().default({}),
  seed: z.string().default(''),
  deals: z.array(z.unknown()).default([]),
  steps: z.array(z.looseObject({ type: z.string(), seat: z.number().optional() })),
  expect: z
    .strictObject({ over: z.boolean(), winners: numbers, scores: numbers, refused: numbers })
    .partial()
    .optional(),
});

const waitShape = z.object({ ms: z.number().nonnegative() });

export type Script = z.output<typeof scriptShape>;
type ScriptStep = Script['steps'][number];

export interface ScriptResult {
  readonly over: boolean;
  readonly winners: readonly Seat[];
  readonly scores: readonly number[];
  /** The indexes of the steps that were refused. */
  readonly refused: readonly number[];
}

export interface RefusedStep {
  readonly index: number;
  readonly step: ScriptStep;
  readonly reason: string;
}

export interface PlayedScript {
  readonly match: Match;
  readonly result: ScriptResult;
  readonly refusals: readonly RefusedStep[];
}

/** Throws an `InputError` that names the bad field. */
export function parseScript(input: unknown): Script {
  return parseInput(scriptShape, input, '');
}

/** Plays a script to its last step. Throws an `InputError` on bad settings, seats or deals. */
export function playScript(game: Game, script: Script): PlayedScript {
  if (script.game !== game.id) throw new InputError(`game: this is not a script of ${game.id}`);
  const { seats, settings, deals } = script;
  const tempo = { pace: 'normal', narrator: 'human' } as const;
  const header = { seats, settings, deals, tempo, seed: seedFrom(script.seed) };
  let match = passBeats(startMatch(game, header).match).match;
  const refusals: RefusedStep[] = [];
  script.steps.forEach((step, index) => {
    const next = takeStep(match, step, index);
    if (isRefusal(next)) refusals.push({ index, step, reason: next.refused });
    else match = passBeats(next).match;
  });
  const outcome = game.outcome(match.state);
  const winners = outcome?.winners ?? [];
  const scores = game.scores(match.state);
  const refused = refusals.map(({ index }) => index);
  return { match, result: { over: outcome !== null, winners, scores, refused }, refusals };
}

/** One line for each field in which a result is not what its script expects. */
export function differences(script: Script, result: ScriptResult): string[] {
  return (['over', 'winners', 'scores', 'refused'] as const).flatMap((field) => {
    const expected = JSON.stringify(script.expect?.[field] ?? result[field]);
    const actual = JSON.stringify(result[field]);
    return expected === actual ? [] : [`${field}: expected ${expected}, got ${actual}`];
  });
}

function takeStep(match: Match, { seat, ...action }: ScriptStep, index: number): Match | Refusal {
  if (seat === undefined && action.type === 'wait') {
    const { ms } = parseInput(waitShape, action, `steps.${index}`);
    return match.game.outcome(match.state) ? refuse('matchOver') : wait(match, match.now + ms);
  }
  const input: Input =
    seat === undefined && action.type === 'timeout'
      ? { type: 'timeout' }
      : { type: 'act', actor: seat ?? 'narrator', action };
  const result = advance(match, { ...input, at: match.now });
  return isRefusal(result) ? result : result.match;
}

/**
 * Passes time one deadline at a time, skipping the beats in between, which take no time in a
 * script.
 */
function wait(from: Match, until: number): Match {
  let match = from;
  for (let due = nextDeadline(match); due && due.at <= until; due = nextDeadline(match)) {
    const passed = passBeats(passTime(match, due.at).match);
    if (passed.stopsWait) return passed.match;
    match = passed.match;
  }
  return passTime(match, until).match;
}

function passBeats(from: Match): { match: Match; stopsWait: boolean } {
  let match = from;
  let stopsWait = false;
  for (let [due] = deadlinesOf(match); due?.kind === 'beat'; [due] = deadlinesOf(match)) {
    stopsWait ||= due.stopsWait === true;
    match = expire(match, due).match;
  }
  return { match, stopsWait };
}
