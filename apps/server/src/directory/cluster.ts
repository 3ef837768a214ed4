import type { IncomingMessage } from 'node:http';
import { MemoryStore, type Options, type Store as RateStore } from 'express-rate-limit';
import type { Store } from '../store/store.ts';

/** How often each address has done one thing in its current window of time. */
export type Counts = RateStore & Required<Pick<RateStore, 'get'>>;

export interface LeaseListener {
  renewed(): void;
  /** Every table of this process may now be another's. */
  lost(): void;
}

/** The processes that serve one set of tables, as one of them sees it. */
export interface Cluster {
  readonly store: Store;
  /** Where the processes meet, if there are several. */
  readonly redisUrl: URL | null;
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

/** One process, which holds every table in its store. */
export function alone(store: Store): Cluster {
  return {
    store,
    redisUrl: null,
    isInTouch: true,
    codesToRestore: () => store.codes(),
    roomIdOf: (code) => code,
    claim: async (code) => code,
    relay: () => false,
    counts(_name, windowMs) {
      const counts = new MemoryStore();
      counts.init({ windowMs } as Options);
      return counts;
    },
    watchLease: () => {},
    leave: async () => {},
  };
}
