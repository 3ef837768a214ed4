import {
  advance,
  type Countdown,
  countdownOf,
  type Entry,
  type Game,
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
  if (!isGameId(id)) throw new InputError('game: not one that this server has');
  return games[id];
}

export function beginPlay(game: Game, header: MatchHeader): PlayStep {
  const { match, events } = startMatch(game, header);
  return { play: playOf(match, 0), events };
}

export function stepPlay(play: Play, entry: Entry): PlayStep | Refusal {
  const progress = advance(play.match, entry);
  if (isRefusal(progress)) return progress;
  return { play: playOf(progress.match, play.logLength + 1), events: progress.events };
}

export function restorePlay(game: Game, header: MatchHeader, log: readonly Entry[]): Play {
  return playOf(replay(game, header, log), log.length);
}

export function isUnfinished(play: Play | null): boolean {
  return play?.winners === null;
}

function playOf(match: Match, logLength: number): Play {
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
  };
}
