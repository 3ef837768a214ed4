import {
  type Entry,
  type Game,
  type HeatOptions,
  InputError,
  type Match,
  type MatchHeader,
  replay,
  type Seat,
  type Tempo,
} from '../engine/index.ts';
import { type GameId, isGameId } from '../games/index.ts';
import type { Proof } from './proof.ts';

export const SAVED_MATCH_KIND = 'standoff-match';
/** Raised when an older release could no longer read the file. */
export const SAVED_MATCH_FORMAT = 1;

/** What a saved match may hold. Longer names and chat are cut; anything else is refused. */
export const savedMatchLimits = {
  bytes: 16 * 1024 * 1024,
  entries: 20_000,
  looks: 64,
  nameGraphemes: 12,
  chatGraphemes: 80,
} as const;

export interface SavedSeat {
  readonly name: string;
  readonly look: number;
  /** Left out when it has the same number as the look. */
  readonly head?: number | undefined;
  /** A bot's level; null for a person. */
  readonly bot: string | null;
}

export interface SavedResult {
  readonly winners: readonly Seat[];
  readonly scores: readonly number[];
}

/** A finished match, as plain JSON. docs/replays.md describes the file. */
export interface SavedMatch {
  readonly kind: typeof SAVED_MATCH_KIND;
  readonly format: typeof SAVED_MATCH_FORMAT;
  readonly game: GameId;
  /** The `version` of the game's rules. */
  readonly rules: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** How many matches of this game the evening had had, if any. It varies the narrator's lines. */
  readonly earlier?: number | undefined;
  /** The table's theme, such as `water`. Left out when it is `classic`. */
  readonly theme?: string | undefined;
  readonly seats: readonly SavedSeat[];
  readonly result: SavedResult;
  readonly proof: Proof;
  readonly header: {
    readonly seats: number;
    readonly settings: object;
    readonly seed: string;
    readonly tempo: Tempo;
    readonly heats?: HeatOptions | undefined;
  };
  /** As they were dealt, in the shape that a script stacks them. */
  readonly deals: readonly unknown[];
  readonly log: readonly Entry[];
}

export interface FinishedMatch {
  readonly game: Game;
  readonly header: MatchHeader;
  readonly log: readonly Entry[];
  readonly seats: readonly SavedSeat[];
  readonly proof: Proof;
  readonly endedAt: number;
  readonly earlier?: number;
  readonly theme?: string;
  /** The match at the end of the log. If it is left out, the log is replayed. */
  readonly played?: Match;
}

/** Throws an `InputError` unless the log ends the match. */
export function saveMatch(finished: FinishedMatch): SavedMatch {
  const { game, header, log, seats, proof, endedAt, earlier, theme = 'classic', played } = finished;
  if (!isGameId(game.id)) throw new InputError(`game: ${game.id} is not in the registry`);
  const { state, drawn } = played ?? replay(game, header, log);
  const outcome = game.outcome(state);
  if (!outcome) throw new InputError('log: the match is not over');
  const { serverSeed, commitment, contributions } = proof;
  // With its defaults written out, the file means the same after a default has changed.
  const settings = game.settings.parse(header.settings);
  return {
    kind: SAVED_MATCH_KIND,
    format: SAVED_MATCH_FORMAT,
    game: game.id,
    rules: game.version,
    endedAt,
    ...(earlier ? { earlier } : {}),
    ...(theme === 'classic' ? {} : { theme }),
    seats: seats.map(({ name, look, head = look, bot }) =>
      head === look ? { name, look, bot } : { name, look, head, bot },
    ),
    result: { winners: outcome.winners, scores: game.scores(state) },
    proof: { serverSeed, commitment, contributions },
    header: {
      seats: header.seats,
      settings,
      seed: header.seed,
      tempo: header.tempo,
      ...(header.heats && { heats: header.heats }),
    },
    deals: drawn.deals,
    log,
  };
}
