import {
  type Actor,
  type AddressedEvent,
  advance,
  allSeats,
  type Entry,
  type Game,
  type GameTypes,
  isRefusal,
  type Match,
  type MatchHeader,
  nextDeadline,
  type Random,
  startMatch,
} from '../engine/index.ts';

const LONGEST_LOG = 20_000;

export interface Position<T extends GameTypes> {
  readonly match: Match<T>;
  /** How many entries of the log, and how many events, led here. */
  readonly logged: number;
  readonly heard: number;
}

export interface Playout<T extends GameTypes> {
  readonly positions: readonly Position<T>[];
  readonly log: readonly Entry[];
  readonly events: readonly AddressedEvent<T['event']>[];
}

export function actorsOf(seats: number): Actor[] {
  return [...allSeats(seats), 'narrator'];
}

export function choicesOf<T extends GameTypes>(
  { game, state }: Match<T>,
  actor: Actor,
): readonly T['action'][] {
  const view = game.publicView(state);
  if (actor === 'narrator') return game.calls(view);
  return game.choices(view, game.privateView(state, actor), actor);
}

/** Plays a match to its end. Every state is frozen, so a reducer that mutates one throws. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  header: MatchHeader,
  nextEntry: (match: Match<T>) => Entry,
): Playout<T> {
  const started = startMatch(game, header);
  let { match } = started;
  const events = [...started.events];
  const log: Entry[] = [];
  const positions: Position<T>[] = [];
  while (log.length < LONGEST_LOG) {
    freeze(match.state);
    positions.push({ match, logged: log.length, heard: events.length });
    if (game.outcome(match.state)) return { positions, log, events };
    const entry = nextEntry(match);
    const result = advance(match, entry);
    if (isRefusal(result)) throw new Error(`${JSON.stringify(entry)}: ${result.refused}`);
    log.push(entry);
    events.push(...result.events);
    match = result.match;
  }
  throw new Error(`the match has not ended after ${LONGEST_LOG} entries`);
}

export function idleEntry<T extends GameTypes>(match: Match<T>): Entry {
  const due = nextDeadline(match);
  if (!due) throw new Error(`nothing ends the phase "${match.state.phase.name}"`);
  return { type: 'expire', at: Math.max(match.now, due.at) };
}

/** Mostly someone's listed choice; now and then time passes, or the narrator moves things on. */
export function randomEntry<T extends GameTypes>(
  match: Match<T>,
  random: Random,
  haste = 1,
): Entry {
  const due = nextDeadline(match);
  const at = Math.min(
    match.now + Math.round(random.int(0, 1_500) / haste),
    due?.at ?? Number.POSITIVE_INFINITY,
  );
  if (due && at >= due.at) return idleEntry(match);
  if (random.fraction() < 0.9) {
    for (let tries = 0; tries < 3; tries++) {
      const actor = random.pick(actorsOf(match.header.seats));
      const choices = choicesOf(match, actor);
      if (choices.length > 0) return { type: 'act', at, actor, action: random.pick(choices) };
    }
  }
  return due && random.fraction() < 0.7 ? idleEntry(match) : { type: 'timeout', at };
}

function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const part of Object.values(value)) freeze(part);
}
