import {
  type Actor,
  advance,
  countdownOf,
  deadlinesOf,
  type Entry,
  eventsFor,
  type Game,
  isRefusal,
  type Match,
  type Progress,
  type Seat,
  seedFrom,
  startMatch,
} from '../engine/index.ts';

const LONGEST_RUN = 200;

interface Table {
  readonly seats: number;
  readonly settings?: object;
  readonly seed?: string;
  readonly deals?: readonly unknown[];
}

/** A match in its first phase. Unlike a script, these helpers stop at every beat. */
export function begin(game: Game, { settings = {}, seed = '', ...table }: Table): Match {
  const tempo = { pace: 'normal', narrator: 'automatic' } as const;
  return startMatch(game, { ...table, settings, tempo, seed: seedFrom(seed) }).match;
}

export function act(match: Match, actor: Actor, action: object): Match {
  return accept(match, { type: 'act', at: match.now, actor, action }).match;
}

export function refusalOf(match: Match, actor: Actor, action: object): string | null {
  const result = advance(match, { type: 'act', at: match.now, actor, action });
  return isRefusal(result) ? result.refused : null;
}

export function wait(match: Match, ms: number): Match {
  return accept(match, { type: 'expire', at: match.now + ms }).match;
}

export function timeout(match: Match): Match {
  return accept(match, { type: 'timeout', at: match.now }).match;
}

/** Ends one phase after another, until this one is open. */
export function skipTo(from: Match, phase: string): Match {
  let match = from;
  for (let skipped = 0; skipped < LONGEST_RUN; skipped++) {
    if (match.state.phase.name === phase) return match;
    match = timeout(match);
  }
  throw new Error(`the phase "${phase}" never came`);
}

/** All that reaches a viewer when a seat acts, or, given no action, when nothing happens. */
export function noticedBy(viewer: Seat | null, from: Match, seat: Seat, action?: object): object {
  const { match, events } = action
    ? accept(from, { type: 'act', at: from.now, actor: seat, action })
    : { match: from, events: [] };
  return {
    turn: match.state.turn,
    view: match.game.publicView(match.state),
    mine: viewer === null ? null : match.game.privateView(match.state, viewer),
    countdown: countdownOf(match),
    deadlines: deadlinesOf(match),
    events: eventsFor(events, viewer),
  };
}

function accept(match: Match, entry: Entry): Progress {
  const result = advance(match, entry);
  if (isRefusal(result)) throw new Error(`${JSON.stringify(entry)}: ${result.refused}`);
  return result;
}
