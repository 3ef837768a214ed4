import type { IncomingMessage } from 'node:http';
import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { type Counts, localCounts } from '../http/counts.ts';
import type { Store } from '../store/store.ts';

export interface LeaseListener {
  renewed(): void;
  /** Every table of this process may now be another's. */
  lost(): void;
}

/** The processes that serve one set of tables, as one of them sees it. */
export interface Cluster {
  readonly store: Store;
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** False while this process cannot tell who holds what. */
  readonly isInTouch: boolean;
  /** The tables to restore unasked. Any other is restored when somebody comes for it. */
  codesToRestore(): Promise<string[]>;
  /** The id of a table's room while this process holds it. */
  roomIdOf(code: string): string;
  /** Takes a table unless another process holds it. Gives its room's id, or null if there is none. */
  claim(code: string): Promise<string | null>;
  /** Passes a WebSocket on to the process that has the room. False if that is no other process. */
  relay(upgrade: IncomingMessage, roomId: string): boolean;
  counts(name: string, windowMs: number): Counts;
  watchLease(listener: LeaseListener): void;
  /** Lets the others take this process's tables at once. */
  leave(): Promise<void>;
}

/** Colyseus removes a room three times, and would search all the others for the second and third. */
class QuickDriver extends LocalDriver {
  override remove(roomId: string): boolean {
    return this.has(roomId) && super.remove(roomId);
  }
}

/** One process, which holds every table in its store. */
export function alone(store: Store): Cluster {
  return {
    store,
    presence: new LocalPresence(),
    driver: new QuickDriver(),
    isInTouch: true,
    codesToRestore: () => store.codes(),
    roomIdOf: (code) => code,
    claim: async (code) => code,
    relay: () => false,
    counts: (_name, windowMs) => localCounts(windowMs),
    watchLease: () => {},
    leave: async () => {},
  };
}
