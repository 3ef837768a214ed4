import type {
  Command,
  Face,
  Refused,
  Reply,
  ServerMessages,
  TableRefusal,
} from '@standoff/protocol';
import type { AddressedEvent, Entry, Seat, Typed } from '@standoff/rules';
import type { Limits } from '../limits.ts';
import type { Connection } from './connection.ts';
import type { AudienceRecord, LogLine, TableRecord } from './record.ts';
import type { State } from './state.ts';

/** Anything that can happen to a table. */
export type Input =
  | CommandInput
  | AudienceInput
  | { readonly type: 'connect' | 'disconnect'; readonly connection: Connection }
  /** A deadline, a bot's move or remark, or a change of tempo. */
  | { readonly type: 'entry'; readonly entry: Entry }
  | { readonly type: 'approveClaim' | 'moveSeat'; readonly player: number }
  | { readonly type: 'countMatch' | 'sendReactions' | 'timePassed' }
  | { readonly type: 'movePartyOn' | 'passControls' }
  | { readonly type: 'storeFailed' | 'retryStore' | 'fault' }
  /** The machine fell asleep `at` this time, and has woken. */
  | { readonly type: 'slept'; readonly at: number };

/** All that an audience can do to its table. */
export type AudienceInput =
  | { readonly type: 'setAudience'; readonly watchCode: string; readonly isOpen: boolean }
  | ({ readonly type: 'crowdVote' } & Omit<AudienceRecord, 'watchCode' | 'isOpen'>)
  | { readonly type: 'crowdHaunt'; readonly target: Seat }
  | ({ readonly type: 'seatViewer'; readonly key: string; readonly name: string } & Face)
  /** `points` are all that this viewer has won in that evening. */
  | {
      readonly type: 'carryPoints';
      readonly key: string;
      readonly points: number;
      readonly evening: number;
    };

export interface CommandInput {
  readonly type: 'command';
  readonly from: Connection;
  readonly command: Exclude<Command, { type: 'ping' }>;
  /** For a tap that has had its wait, the match time at which it was made. */
  readonly at?: number | undefined;
}

/** A tap that must wait for slower connections. Both times are match time. */
export interface Wait {
  readonly at: number;
  /** By when every earlier tap that could change it will have arrived. */
  readonly safeAt: number;
}

export interface HeldTap extends Wait {
  readonly input: CommandInput;
  answer(reply: Reply): void;
}

/** All that a decision may use besides the state. */
export interface Context {
  readonly now: number;
  readonly limits: Limits;
  readonly isPublic: boolean;
  /** The earliest first. */
  readonly heldTaps: readonly HeldTap[];
  newSeed(): string;
}

export type Write =
  | { readonly type: 'line'; readonly index: number; readonly line: LogLine }
  | { readonly type: 'record'; readonly record: TableRecord; readonly logLength: number }
  | { readonly type: 'replay'; readonly id: string; readonly text: string };

/** What an input comes to. Nothing has been stored or shown yet. */
export interface Change {
  readonly ok: true;
  readonly state: State;
  readonly writes?: readonly Write[];
  readonly events?: readonly AddressedEvent<Typed>[];
  /** Messages for everyone. */
  readonly news?: Partial<Pick<ServerMessages, 'talk' | 'reactions' | 'seatMoved' | 'cork'>>;
  readonly hangUp?: readonly Connection[];
  /** Nothing but the match or the talk has changed, so the lobby need not be looked at. */
  readonly sameLobby?: boolean;
  /** What a bot threw. Play goes on. */
  readonly botFault?: unknown;
}

export type Decision = Change | Refused;

export function refuse(reason: TableRefusal, field?: string): Refused {
  return field === undefined ? { ok: false, reason } : { ok: false, reason, field };
}

/** A change that does not outlive the process. */
export function update(state: State, fields: Partial<State>): Change {
  return { ok: true, state: { ...state, ...fields } };
}

/** A change to the record. Storing it cuts the log to the length of the state's match. */
export function save(state: State, record: TableRecord): Change {
  const write: Write = { type: 'record', record, logLength: state.live?.log.length ?? 0 };
  return { ok: true, state: { ...state, record }, writes: [write] };
}

export function set(state: State, fields: Partial<TableRecord>): Change {
  return save(state, { ...state.record, ...fields });
}
