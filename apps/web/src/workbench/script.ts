import {
  at,
  deadlinesOf,
  differences,
  type Entry,
  expire,
  explainScript,
  type Match,
  passTime,
  type Script,
  type Typed,
} from '@standoff/rules';
import type { Position } from './position.ts';
import { type Setup, settingsOf } from './setup.ts';

type Step = Script['steps'][number];

export interface SavedScript {
  readonly text: string;
  /** How the script, when played, differs from the match. Empty if it does not. */
  readonly faults: readonly string[];
}

/** Writes a match as a script that expects the match's result, and plays it to check. */
export function scriptOf(setup: Setup, positions: readonly Position[]): SavedScript {
  const { game, seats, seed } = setup;
  const match = afterBeats(at(positions, positions.length - 1).match);
  const outcome = match.game.outcome(match.state);
  const expect = {
    over: outcome !== null,
    winners: [...(outcome?.winners ?? [])],
    scores: [...match.game.scores(match.state)],
    refused: [],
  };
  const head = { game, seats, seed, settings: settingsOf(setup), expect };
  const steps = stepsOf(positions);
  const script = { ...head, deals: [], steps };
  const { result, refusals } = explainScript(script);
  const faults = [
    ...refusals.map(({ index, step, reason }) => `step ${index} (${step.type}): ${reason}`),
    ...differences(script, { ...result, refused: [] }),
  ];
  return { text: textOf(head, steps), faults };
}

/**
 * Beats take no time in a script, so their time, and the timeouts that end them, are left out.
 * A move made during a beat lands just after it.
 */
function stepsOf(positions: readonly Position[]): Step[] {
  const steps: Step[] = [];
  let waited = 0;

  function writeWait(): void {
    if (waited > 0) steps.push({ type: 'wait', ms: waited });
    waited = 0;
  }

  for (const [index, { entry }] of positions.entries()) {
    if (!entry) continue;
    let { match } = at(positions, index - 1);
    const passed = passTime(match, entry.at);
    for (const next of [...passed.steps, passed]) {
      // A script's wait may stop at a beat, so none is written across one.
      if (isBeat(match)) writeWait();
      else waited += next.match.now - match.now;
      match = next.match;
    }
    const step = stepOf(entry, match);
    if (!step) continue;
    writeWait();
    steps.push(step);
  }
  writeWait();
  return steps;
}

function stepOf(entry: Entry, match: Match): Step | null {
  if (entry.type === 'timeout') return isBeat(match) ? null : { type: 'timeout' };
  if (entry.type !== 'act') return null;
  const action = entry.action as Typed;
  return entry.actor === 'narrator' ? { ...action } : { seat: entry.actor, ...action };
}

function isBeat(match: Match): boolean {
  return deadlinesOf(match)[0]?.kind === 'beat';
}

/** A script never stops in a beat. */
function afterBeats(match: Match): Match {
  const [closing] = deadlinesOf(match);
  return closing?.kind === 'beat' ? afterBeats(expire(match, closing).match) : match;
}

/** JSON with one step a line, to be read and edited. */
function textOf(head: object, steps: readonly Step[]): string {
  const fields = Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  const lines = steps.map((step) => `\n    ${JSON.stringify(step)}`);
  return `{\n  ${[...fields, `"steps": [${lines.join(',')}\n  ]`].join(',\n  ')}\n}\n`;
}
