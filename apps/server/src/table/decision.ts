import type { Reaction, Reply, Said, TableRefusal } from '@standoff/protocol';
import type { Input, Notice, Seat, Typed } from '@standoff/rules';
import type { Limits } from '../limits.ts';
import type { Play } from './play.ts';
import type { Player, Prediction, TableRecord } from './record.ts';

/** What is durable of a table, in memory. */
export interface Standing {
  readonly record: TableRecord;
  readonly play: Play | null;
}

/** All that a command is judged against. */
export interface Situation extends Standing {
  readonly sender: Sender;
  readonly paused: boolean;
  readonly hostless: boolean;
  readonly logIsFull: boolean;
  readonly hasRoomForAsides: boolean;
  isConnected(key: string): boolean;
  newSeed(): string;
}

export interface Sender {
  readonly key: string | null;
  readonly player: Player | undefined;
  readonly host: boolean;
}

export interface Refused {
  readonly refused: string;
  readonly field?: string;
}

/** A new record, and with it perhaps a new match or none. */
export interface Rewrite {
  readonly record: TableRecord;
  readonly play?: Play | null;
  readonly events?: readonly Notice<Typed>[];
}

/** What a command comes to. Nothing has been stored or shown yet. */
export type Decision =
  | Refused
  | Rewrite
  | { readonly input: Input }
  | { readonly prediction: Prediction }
  /** With a `seat`, it goes in the match's log too. */
  | { readonly said: Said; readonly seat: Seat | null }
  | { readonly reaction: Reaction };

export function refused(reason: TableRefusal, field?: string): Refused {
  return field === undefined ? { refused: reason } : { refused: reason, field };
}

export function replyOf(refusal: Refused | null): Reply {
  if (!refusal) return { ok: true };
  const { refused: reason, ...detail } = refusal;
  return { ok: false, reason, ...detail };
}

export function turnOf({ record, play }: Standing): number {
  return record.baseTurn + (play?.match.state.turn ?? 0);
}

/** Talk and predictions may fill half of a log, so they never crowd out the moves. */
export function hasRoomForAsides(logLength: number, limits: Limits): boolean {
  return logLength < limits.logEntries / 2;
}
