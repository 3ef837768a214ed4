export const paces = ['quick', 'normal', 'relaxed', 'untimed'] as const;
export type Pace = (typeof paces)[number];

export const narrators = ['human', 'automatic'] as const;
export type Narrator = (typeof narrators)[number];

/** The pace, and who narrates. It may change in the middle of a match. */
export interface Tempo {
  readonly pace: Pace;
  readonly narrator: Narrator;
}

export const NEVER = Number.POSITIVE_INFINITY;

export interface Deadline<Timer = unknown> {
  /**
   * - `beat`: a result is on show, and nobody has a decision to make.
   * - `wait`: players are deciding. The pace stretches it, and the narrator can add time.
   * - `rule`: a time that the rules fix, such as a count of three.
   */
  readonly kind: 'beat' | 'wait' | 'rule';
  /** Match time, or `NEVER` when only the narrator can end it. */
  readonly at: number;
  /** Handed back to `expire`. */
  readonly timer: Timer;
  /** Its time is not sent to any client. */
  readonly secret?: boolean;
  /** A script's `wait` does not run on past this beat. */
  readonly stopsWait?: boolean;
}

type Timing = Pick<Deadline, 'kind' | 'at'>;

const waitStretch: Record<Pace, number> = { quick: 0.6, normal: 1, relaxed: 2, untimed: NEVER };
const beatStretch: Record<Pace, number> = { quick: 0.6, normal: 1, relaxed: 1.5, untimed: 1.5 };

export function waitFor(ms: number, since: number, tempo: Tempo): Timing {
  return { kind: 'wait', at: since + ms * waitStretch[tempo.pace] };
}

/** A pause to show a result, which ends by itself. */
export function beat(ms: number, since: number, tempo: Tempo): Timing {
  return { kind: 'beat', at: since + ms * beatStretch[tempo.pace] };
}

/** A pause to show a result. If a person narrates, it lasts until they end it. */
export function narratedBeat(ms: number, since: number, tempo: Tempo): Timing {
  return tempo.narrator === 'human' ? { kind: 'beat', at: NEVER } : beat(ms, since, tempo);
}

export function fixedTime(ms: number, since: number): Timing {
  return { kind: 'rule', at: since + ms };
}
