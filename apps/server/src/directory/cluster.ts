import type { EventEmitter } from 'node:events';
import { MemoryStore, type Options, type Store as RateStore } from 'express-rate-limit';
import type { Peers } from '../colyseus/server.ts';
import type { Store } from '../store/store.ts';

/** How often each address has done one thing in its current window of time. */
export type Counts = RateStore & Required<Pick<RateStore, 'get'>>;

/** Once a lease is `lost`, every table of this process may be another's. */
export type LeaseEvents = Record<'renewed' | 'lost', []>;

/** The processes that serve one set of tables, as one of them sees it. */
export interface Cluster extends Peers {
  readonly store: Store;
  /** False while this process cannot tell who holds what. */
  isInTouch(): boolean;
  /** The tables to restore unasked. Any other is restored when somebody comes for it. */
  codesToRestore(): Promise<string[]>;
  /** The id of a table's room while this process holds it. */
  roomIdOf(code: string): string;
  /** Takes a table unless another process holds it. Gives its room's id, or null if there is none. */
  claim(code: string): Promise<string | null>;
  counts(name: string, windowMs: number): Counts;
  readonly lease?: EventEmitter<LeaseEvents>;
  /** Lets the others take this process's tables at once. */
  leave(): Promise<void>;
}

/** One process, which holds every table in its store. */
export function alone(store: Store): Cluster {
  return {
    store,
    isInTouch: () => true,
    codesToRestore: () => store.codes(),
    roomIdOf: (code) => code,
    claim: async (code) => code,
    relay: () => false,
    counts(_name, windowMs) {
      const counts = new MemoryStore();
      counts.init({ windowMs } as Options);
      return counts;
    },
    leave: async () => {},
  };
}
