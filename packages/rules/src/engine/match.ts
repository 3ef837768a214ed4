import { type Drawn, openContext } from './context.ts';
import { type Deadline, NEVER, type Tempo } from './deadlines.ts';
import type { Game } from './game.ts';
import type { HeatOptions } from './heat-options.ts';
import { InputError, parseInput } from './input-error.ts';
import type { Seat } from './seats.ts';
import { type AddressedEvent, isRefusal, type Refusal, refuse, type Step } from './step.ts';
import type { Remark } from './talk.ts';
import type { Actor, Context, GameTypes } from './types.ts';

/** With its log, all that is needed to play a match again. */
export interface MatchHeader {
  readonly seats: number;
  readonly settings: unknown;
  /** 256 bits, in hex. */
  readonly seed: string;
  readonly tempo: Tempo;
  /** Given if it is played in heats. `rulesFor` then gives the game to start it with. */
  readonly heats?: HeatOptions | undefined;
  /** Only a script has these. They are dealt before the seed takes over. */
  readonly deals?: readonly unknown[];
}

export type Input =
  | { readonly type: 'act'; readonly actor: Actor; readonly action: unknown }
  /** Time passes, and nothing else. */
  | { readonly type: 'expire' }
  /** The narrator ends the open phase, as its deadline would. */
  | { readonly type: 'timeout' }
  | { readonly type: 'addTime'; readonly ms: number }
  | { readonly type: 'tempo'; readonly tempo: Tempo }
  /** The audience's ghost haunts a seat. */
  | { readonly type: 'crowd'; readonly target: Seat }
  | Remark;

/** A line of a match's log. `at` is match time. */
export type Entry = Input & { readonly at: number };

export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly header: MatchHeader;
  readonly state: T['state'];
  readonly now: number;
  readonly tempo: Tempo;
  /** Time that the narrator has added to this turn's waits. */
  readonly addedMs: number;
  readonly drawn: Drawn;
}

/** A match after a step, with the events of that step. */
export interface Progress<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly events: readonly AddressedEvent<T['event']>[];
}

/** A match after an entry, which may have taken several steps. */
export interface Advance<T extends GameTypes = GameTypes> extends Progress<T> {
  /** Each deadline that fell, and then the entry itself. */
  readonly steps: readonly Progress<T>[];
}

/** After a change of tempo, players have at least this long to decide. */
const TEMPO_GRACE_MS = 10_000;

/** Throws an `InputError` if the settings or the number of seats do not suit the game. */
export function startMatch<T extends GameTypes>(game: Game<T>, header: MatchHeader): Progress<T> {
  const settings = parseInput(game.settings, header.settings, 'settings');
  const { min, max } = game.seats(settings);
  if (!Number.isInteger(header.seats) || header.seats < min || header.seats > max) {
    const allowed = min === max ? `${min}` : `${min} to ${max}`;
    throw new InputError(`seats: ${game.id} needs ${allowed}, not ${header.seats}`);
  }
  const { context, drawn } = openContext(header, { streams: 0, deals: [] }, 0);
  const { state, events } = game.start(header.seats, settings, context);
  const match = { game, header, state, now: 0, tempo: header.tempo, addedMs: 0, drawn: drawn() };
  return { match, events };
}

/** The open deadlines, with added time. The first one closes the phase. */
export function deadlinesOf<T extends GameTypes>(match: Match<T>): readonly Deadline<T['timer']>[] {
  const { game, state, tempo, addedMs } = match;
  const deadlines = game.deadlines(state, tempo);
  if (addedMs === 0) return deadlines;
  return deadlines.map((due) => (due.kind === 'wait' ? { ...due, at: due.at + addedMs } : due));
}

/** The deadline that will fall first, if any ever will. */
export function nextDeadline<T extends GameTypes>(match: Match<T>): Deadline<T['timer']> | null {
  let next: Deadline<T['timer']> | null = null;
  for (const due of deadlinesOf(match)) if (due.at < (next?.at ?? NEVER)) next = due;
  return next;
}

/** Applies every deadline up to the entry's time, and then the entry. A refusal changes nothing. */
export function advance<T extends GameTypes>(
  match: Match<T>,
  entry: Entry,
): Advance<T> | Refusal<T['refusal']> {
  if (match.game.outcome(match.state)) return refuse('matchOver');
  if (entry.type === 'say') return { match, events: [], steps: [] };
  const waited = passTime(match, entry.at);
  const result = apply(waited.match, entry);
  if (isRefusal(result)) return result;
  if (waited.steps.length === 0)
    return { match: result.match, events: result.events, steps: [result] };
  const events = [...waited.events, ...result.events];
  return { match: result.match, events, steps: [...waited.steps, result] };
}

/** Rebuilds a match from its header and its log. Throws an `InputError` if an entry is refused. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  header: MatchHeader,
  log: readonly Entry[],
): Match<T> {
  return log.reduce((match, entry, index) => {
    const result = advance(match, entry);
    if (isRefusal(result)) throw new InputError(`log.${index}: refused (${result.refused})`);
    return result.match;
  }, startMatch(game, header).match);
}

export function passTime<T extends GameTypes>(from: Match<T>, until: number): Advance<T> {
  const steps: Progress<T>[] = [];
  let match = from;
  for (let due = nextDeadline(match); due && due.at <= until; due = nextDeadline(match)) {
    const expired = passDeadline(match, due);
    match = expired.match;
    steps.push(expired);
  }
  return { match: movedTo(match, until), events: steps.flatMap(({ events }) => events), steps };
}

/** Lets time run to one deadline, and applies it. */
export function passDeadline<T extends GameTypes>(
  match: Match<T>,
  due: Deadline<T['timer']>,
): Progress<T> {
  return expire(movedTo(match, due.at), due);
}

/** Applies one deadline now, whenever it was due. */
export function expire<T extends GameTypes>(
  match: Match<T>,
  deadline: Deadline<T['timer']>,
): Progress<T> {
  const { context, drawn } = contextOf(match);
  return commit(match, match.game.expire(match.state, context, deadline.timer), drawn());
}

function apply<T extends GameTypes>(
  match: Match<T>,
  input: Exclude<Input, Remark>,
): Progress<T> | Refusal<T['refusal']> {
  if (input.type === 'expire') return { match, events: [] };
  if (match.game.outcome(match.state)) return refuse('matchOver');
  if (input.type === 'act') return act(match, input.actor, input.action);
  const [closing] = deadlinesOf(match);
  if (!closing) return refuse('matchOver');
  switch (input.type) {
    case 'crowd':
      return hauntAsCrowd(match, input.target);
    case 'timeout':
      return expire(match, closing);
    case 'addTime':
      if (closing.kind !== 'wait' || closing.at === NEVER) return refuse('notNow');
      return { match: { ...match, addedMs: match.addedMs + input.ms }, events: [] };
    case 'tempo':
      return { match: changeTempo(match, input.tempo), events: [] };
  }
}

function act<T extends GameTypes>(
  match: Match<T>,
  actor: Actor,
  action: unknown,
): Progress<T> | Refusal<T['refusal']> {
  const parsed = match.game.action.safeParse(action);
  if (!parsed.success || !isAtTable(actor, match.header.seats)) return refuse('badAction');
  const { context, drawn } = contextOf(match);
  const step = match.game.act(match.state, actor, parsed.data, context);
  return isRefusal(step) ? step : commit(match, step, drawn());
}

function hauntAsCrowd<T extends GameTypes>(
  match: Match<T>,
  target: Seat,
): Progress<T> | Refusal<T['refusal']> {
  const { game, state } = match;
  if (!game.crowd?.targets(game.publicView(state)).includes(target)) return refuse('notNow');
  const { context, drawn } = contextOf(match);
  return commit(match, game.crowd.haunt(state, target, context), drawn());
}

function isAtTable(actor: Actor, seats: number): boolean {
  return actor === 'narrator' || (Number.isInteger(actor) && actor >= 0 && actor < seats);
}

function changeTempo<T extends GameTypes>(match: Match<T>, tempo: Tempo): Match<T> {
  const changed = { ...match, tempo };
  const waits = deadlinesOf(changed).filter(({ kind }) => kind === 'wait');
  const shortfall = Math.max(0, ...waits.map(({ at }) => match.now + TEMPO_GRACE_MS - at));
  return { ...changed, addedMs: match.addedMs + shortfall };
}

function contextOf<T extends GameTypes>(match: Match<T>): { context: Context; drawn(): Drawn } {
  return openContext(match.header, match.drawn, match.now);
}

function movedTo<T extends GameTypes>(match: Match<T>, time: number): Match<T> {
  return time > match.now ? { ...match, now: time } : match;
}

function commit<T extends GameTypes>(
  match: Match<T>,
  { state, events }: Step<T>,
  drawn: Drawn,
): Progress<T> {
  const addedMs = state.turn === match.state.turn ? match.addedMs : 0;
  return { match: { ...match, state, addedMs, drawn }, events };
}
