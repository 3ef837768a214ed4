import {
  advance,
  allSeats,
  type Countdown,
  countdownOf,
  type Deadline,
  type Deed,
  type Entry,
  type Game,
  type GameId,
  games,
  InputError,
  isGameId,
  isRefusal,
  type Match,
  type MatchHeader,
  type Notice,
  nextDeadline,
  type Refusal,
  type Seat,
  startMatch,
  type Typed,
} from '@standoff/rules';
import {
  type Bot,
  bots,
  type Crew,
  type Lineup,
  nextBotEntry,
  observe,
  startCrew,
} from '@standoff/rules/bots';
import { type Book, EMPTY_BOOK, followMatch, withPrediction } from './predictions.ts';
import type { LogLine } from './record.ts';

/** What a table gathers from a match's log, beside the match itself. */
interface History {
  readonly logLength: number;
  /** Something has happened in it, other than talk and predictions. */
  readonly hasBegun: boolean;
  readonly book: Book;
  readonly deeds: readonly Deed[];
}

/**
 * A match, with all that a table shows of it. The views are worked out before a step is stored,
 * so a fault in one of them refuses the step instead of wedging the table.
 */
export interface Play extends History {
  readonly match: Match;
  readonly view: object;
  /** Each seat's private view. */
  readonly secrets: readonly object[];
  readonly countdown: Countdown | null;
  /** The next to fall, secret or not. */
  readonly deadline: Deadline | null;
  readonly winners: readonly Seat[] | null;
  readonly crew: Crew;
  /** What a bot will do next, and when, unless something else happens first. */
  readonly botEntry: Entry | null;
}

export interface PlayStep {
  readonly play: Play;
  readonly events: readonly Notice<Typed>[];
}

export function gameOf(id: string): Game {
  return games[knownId(id)];
}

export function botOf(id: string): Bot {
  return bots[knownId(id)];
}

function knownId(id: string): GameId {
  if (!isGameId(id)) throw new InputError('game: not one that this server has');
  return id;
}

export function beginPlay(game: Game, header: MatchHeader, lineup: Lineup): PlayStep {
  const started = startMatch(game, header);
  const crew = startCrew(botOf(game.id), lineup, started);
  const history = { logLength: 0, hasBegun: false, book: EMPTY_BOOK, deeds: [] };
  return { play: playOf(started.match, crew, history), events: started.events };
}

export function stepPlay(play: Play, line: LogLine): PlayStep | Refusal {
  const logLength = play.logLength + 1;
  if (line.type === 'predict') {
    return { play: { ...play, logLength, book: withPrediction(play.book, line) }, events: [] };
  }
  const progress = advance(play.match, line);
  if (isRefusal(progress)) return progress;
  const { match, events } = progress;
  const deeds = deedsOf(match.game, events);
  const history = {
    logLength,
    hasBegun: play.hasBegun || line.type !== 'say',
    book: followMatch(play.book, deeds, match),
    deeds: deeds.length === 0 ? play.deeds : [...play.deeds, ...deeds],
  };
  return { play: playOf(match, observe(play.crew, line, progress), history), events };
}

export function isUnfinished(play: Play | null): boolean {
  return play?.winners === null;
}

/** Only public events count, since everyone can see what is counted. */
export function deedsOf(game: Game, events: readonly Notice<Typed>[]): Deed[] {
  const deeds: Deed[] = [];
  for (const { to, event } of events) if (to === 'all') deeds.push(...(game.deeds?.(event) ?? []));
  return deeds;
}

function playOf(match: Match, crew: Crew, history: History): Play {
  const { game, state, header } = match;
  return {
    logLength: history.logLength,
    hasBegun: history.hasBegun,
    book: history.book,
    deeds: history.deeds,
    match,
    view: game.publicView(state),
    secrets: allSeats(header.seats).map((seat) => game.privateView(state, seat)),
    countdown: countdownOf(match),
    deadline: nextDeadline(match),
    winners: game.outcome(state)?.winners ?? null,
    crew,
    botEntry: nextBotEntry(crew, match),
  };
}
