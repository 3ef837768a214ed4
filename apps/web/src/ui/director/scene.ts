import type { Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { Acting } from '../puppet/Puppet.tsx';

/** One half of a close-up. */
export interface Panel extends Acting {
  readonly seats: readonly Seat[];
  /** The reason, as a picture: a card, say. */
  readonly reason?: ReactNode;
}

export interface CloseUp {
  /** Unless told otherwise, they fire. */
  readonly shooter: Panel;
  /** Unless told otherwise, they are struck. A player who shoots nobody else has the frame alone. */
  readonly target?: Panel;
  /** The noise, in comic-book letters. */
  readonly word: string;
  readonly bullet: 'hits' | 'returns' | null;
  /** Play goes on, so it keeps to a corner. */
  readonly isInset?: boolean;
}

/** As in a film. Its length is at the normal pace, and the last of a scene holds until the next scene. */
export type Shot = { readonly ms: number } & (
  | { readonly kind: 'wide' | 'bang' | 'fall' | 'payoff' }
  | { readonly kind: 'breath'; readonly eyes: readonly Seat[] }
  | ({ readonly kind: 'closeUp' } & CloseUp)
);

/** How the stage shows one public view. */
export interface Scene {
  readonly shots: readonly Shot[];
  /** Match time. Left out, the scene starts with its turn and is fitted to its beat. */
  readonly startsAt?: number;
  readonly fired?: readonly Seat[];
  /** They stay on their feet until the fall. */
  readonly struck?: readonly Seat[];
  /** Its most telling picture, which the curtain call may show again. */
  readonly closeUp?: CloseUp | undefined;
}

export const WIDE: Scene = { shots: [{ kind: 'wide', ms: 0 }] };
export const PAYOFF: Scene = { shots: [{ kind: 'payoff', ms: 0 }] };

/** Slivers of eyes for a moment, and then the table again. */
export function heldBreath(eyes: readonly Seat[], ms: number, thenWideMs = 0): Scene {
  const breath: Shot = { kind: 'breath', eyes, ms };
  return { shots: thenWideMs > 0 ? [breath, { kind: 'wide', ms: thenWideMs }] : [breath] };
}

interface Gunfire {
  readonly fired: readonly Seat[];
  readonly struck: readonly Seat[];
  readonly closeUp: CloseUp | undefined;
  /** A small result does not stop for its close-up. */
  readonly isMinor?: boolean;
  /** The length of the beat at the normal pace. */
  readonly ms: number;
  readonly bangMs?: number;
}

const CLOSE_UP_MS = 1_500;

/** The bang, perhaps a close-up, and the fall. */
export function gunfire({ fired, struck, closeUp, isMinor, ms, bangMs = 750 }: Gunfire): Scene {
  const shots: Shot[] = [{ kind: 'bang', ms: bangMs }];
  if (closeUp && !isMinor) shots.push({ kind: 'closeUp', ms: CLOSE_UP_MS, ...closeUp });
  const left = Math.max(0, ms - lengthOf(shots));
  return {
    fired,
    struck,
    closeUp,
    shots: [...shots, { kind: struck.length > 0 ? 'fall' : 'wide', ms: left }],
  };
}

function lengthOf(shots: readonly Shot[]): number {
  return shots.reduce((total, { ms }) => total + ms, 0);
}

/** The server's beat: when this turn began and, if a clock will end it, when it will end. */
export interface Beat {
  readonly since: number;
  readonly endsAt: number | null;
}

/** The place of the shot that is on at a match time. A short beat hurries them all alike. */
export function shotAt({ shots, startsAt }: Scene, { since, endsAt }: Beat, now: number): number {
  const room =
    endsAt === null || startsAt !== undefined ? Number.POSITIVE_INFINITY : endsAt - since;
  const speed = Math.max(1, lengthOf(shots) / room);
  const elapsed = (now - (startsAt ?? since)) * speed;
  const index = shots.findIndex((_, place) => elapsed < lengthOf(shots.slice(0, place + 1)));
  return index < 0 ? shots.length - 1 : index;
}
