import type { Logger } from 'pino';
import type { Limits } from '../limits.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from './clock.ts';

/** All that a table knows of the world. */
export interface Services {
  readonly clock: Clock;
  readonly store: Store;
  readonly log: Logger;
  readonly limits: Limits;
  /** 256 bits, in hex. */
  newSeed(): string;
}
