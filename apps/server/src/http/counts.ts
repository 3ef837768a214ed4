import { MemoryStore, type Options, type Store } from 'express-rate-limit';

/** How often each address has done one thing in its current window of time. */
export type Counts = Store & Required<Pick<Store, 'get'>>;

export function localCounts(windowMs: number): Counts {
  const counts = new MemoryStore();
  counts.init({ windowMs } as Options);
  return counts;
}
