import { setFlagsFromString } from 'node:v8';

/**
 * Suits V8's garbage collector to a server whose tables each keep a few small objects until their
 * next move. As it comes, it takes a quarter of a busy server's CPU.
 */
export function tuneCollector(): void {
  // By default it goes through every table again each time that the heap has grown by a third.
  setFlagsFromString('--heap-growing-percent=200');
  // So little survives that threads spend longer sharing it out than they save.
  setFlagsFromString('--no-parallel-scavenge');
}
