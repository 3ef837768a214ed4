import {
  advance,
  type Countdown,
  countdownOf,
  type Entry,
  type Game,
  type GameId,
  games,
  InputError,
  isGameId,
  isRefusal,
  type Match,
  type MatchHeader,
  NEVER,
  type Notice,
  nextDeadline,
  type Refusal,
  replay,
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
  restoreCrew,
  startCrew,
} from '@standoff/rules/bots';

/**
 * A match, with all that a table shows of it. The views are worked out before a step is stored,
 * so a fault in one of them refuses the step instead of wedging the table.
 */
export interface Play {
  readonly match: Match;
  readonly logLength: number;
  readonly view: object;
  readonly secrets: readonly Secret[];
  readonly countdown: Countdown | null;
  /** Match time of the next deadline, secret or not. */
  readonly dueAt: number;
  readonly winners: readonly Seat[] | null;
  readonly crew: Crew;
  /** What a bot will do next, and when, unless something else happens first. */
  readonly botEntry: Entry | null;
}

interface Secret {
  readonly view: object;
  /** To tell whether the view has changed. */
  readonly json: string;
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
  return { play: playOf(started.match, crew, 0), events: started.events };
}

export function stepPlay(play: Play, entry: Entry): PlayStep | Refusal {
  const progress = advance(play.match, entry);
  if (isRefusal(progress)) return progress;
  const crew = observe(play.crew, entry, progress);
  return { play: playOf(progress.match, crew, play.logLength + 1), events: progress.events };
}

export function restorePlay(
  game: Game,
  header: MatchHeader,
  lineup: Lineup,
  log: readonly Entry[],
): Play {
  // With no bot to remember it, the log is played only once.
  const hasBots = lineup.some((level) => level !== null);
  const crew = restoreCrew(botOf(game.id), lineup, header, hasBots ? log : []);
  return playOf(replay(game, header, log), crew, log.length);
}

export function isUnfinished(play: Play | null): boolean {
  return play?.winners === null;
}

function playOf(match: Match, crew: Crew, logLength: number): Play {
  const { game, state, header } = match;
  return {
    match,
    logLength,
    view: game.publicView(state),
    secrets: Array.from({ length: header.seats }, (_, seat) => {
      const view = game.privateView(state, seat);
      return { view, json: JSON.stringify(view) };
    }),
    countdown: countdownOf(match),
    dueAt: nextDeadline(match)?.at ?? NEVER,
    winners: game.outcome(state)?.winners ?? null,
    crew,
    botEntry: nextBotEntry(crew, match),
  };
}
