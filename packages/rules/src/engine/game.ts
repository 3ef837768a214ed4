import type { ZodType } from 'zod';
import type { Deadline, Tempo } from './deadlines.ts';
import type { Deed } from './deeds.ts';
import type { Seat } from './seats.ts';
import type { Refusal, Step } from './step.ts';
import type { Storyteller } from './storyteller.ts';
import type { Actor, Context, GameTypes } from './types.ts';

export interface SeatRange {
  readonly min: number;
  readonly max: number;
}

export interface Outcome {
  /** In ascending order; empty when nobody won. */
  readonly winners: readonly Seat[];
}

/** How a game is best played at a party. */
export interface PartyPreset<GameSettings extends object> {
  readonly seats: SeatRange;
  /** For a game that is much shorter with fewer. Bots make its first heats up to this many. */
  readonly fewestInHeat?: number;
  /** Those that differ from the defaults, besides the `partySettings`, which are all on. */
  settings(seats: number): Partial<GameSettings>;
  /** About how long people take, with the lesson and the curtain call. */
  minutes(seats: number): number;
}

/** The one ghost that an audience shares. It has no seat, and knows only the public view. */
export interface CrowdGhost<T extends GameTypes> {
  /** Whom it can haunt now. Nobody, unless the match has `ghosts` on. */
  targets(view: T['publicView']): readonly Seat[];
  /** Whom it is haunting, if anyone. */
  haunted(view: T['publicView']): Seat | null;
  /** Called only with one of the `targets`. It must not start a new turn. */
  haunt(state: T['state'], target: Seat, context: Context): Step<T>;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Starts at 1, and rises when a stored match would replay differently. */
  readonly version: number;
  /**
   * The game at each earlier version, so that matches played by those rules can still be read.
   * Their views, actions and events have today's shapes, so today's screens and bots serve them.
   */
  readonly earlier?: readonly Game<T>[];
  /** Every field has a default. The lobby's form is drawn from this. */
  readonly settings: ZodType<T['settings']>;
  readonly action: ZodType<T['action']>;
  seats(settings: T['settings']): SeatRange;
  /** Without one, a party plays the game by its defaults. */
  readonly party?: PartyPreset<T['settings']>;

  start(seats: number, settings: T['settings'], context: Context): Step<T>;
  act(
    state: T['state'],
    actor: Actor,
    action: T['action'],
    context: Context,
  ): Step<T> | Refusal<T['refusal']>;

  /**
   * Empty once the match is over. The first one ends the current phase; a `timeout` applies it
   * early.
   */
  deadlines(state: T['state'], tempo: Tempo): readonly Deadline<T['timer']>[];
  expire(state: T['state'], context: Context, timer: T['timer']): Step<T>;

  /** For a game whose turns do not all concern everyone: the latest turn that changed an actor's choices. */
  turnFor?(state: T['state'], actor: Actor): number;

  publicView(state: T['state']): T['publicView'];
  privateView(state: T['state'], seat: Seat): T['privateView'];
  /** What a seat may do now. It is given only views, so the list cannot reveal a secret. */
  choices(view: T['publicView'], mine: T['privateView'], seat: Seat): readonly T['action'][];
  /** What the narrator may call now, the natural next call first. */
  calls(view: T['publicView']): readonly T['action'][];

  scores(state: T['state']): readonly number[];
  outcome(state: T['state']): Outcome | null;

  /** Whether the winners of a finished match won together, and did not merely tie. */
  isTeamWin?(state: T['state']): boolean;
  /** Whether a move can make no difference to play, so that a seat with only such moves is waiting. */
  isIdleMove?(view: T['publicView'], action: T['action'], seat: Seat): boolean;
  /**
   * Whether it matters who makes this move first. If so, the server allows for slower connections.
   */
  isRace?(view: T['publicView'], action: T['action'], seat?: Seat): boolean;
  /** Whether a seat has no more to do for now but haunt, and so may predict with the spectators. */
  isOut?(view: T['publicView'], seat: Seat): boolean;
  /**
   * A move that the table makes for one of the seats whose players are away, so that the others
   * need not wait for it. It must bind that seat to nothing.
   */
  moveForAbsent?(
    view: T['publicView'],
    absent: readonly Seat[],
  ): { readonly seat: Seat; readonly action: T['action'] } | null;
  /** What a public event shows that each seat did. Predictions and awards count these. */
  deeds?(event: T['event']): readonly Deed[];
  /** The ids of the one-tap lines that this table may say. Any of them may be a lie. */
  lines?(view: T['publicView']): readonly string[];
  readonly crowd?: CrowdGhost<T>;
  /** What the narrator notices and remarks on. */
  readonly story?: Storyteller<T>;
}
