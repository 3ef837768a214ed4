// Loaded into each server with `--import`, so that all are measured alike and none is changed.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { setImmediate } from 'node:timers/promises';
import { serve } from './remote.ts';

const inspector = new Session();

const probe = {
  /** Of every thread, in the kernel too. */
  cpuMicroseconds(): number {
    const { user, system } = process.cpuUsage();
    return user + system;
  },

  collectGarbage: (): void => globalThis.gc?.(),

  async heapAndBufferBytes(): Promise<number> {
    // What one collection finalises, the next can free.
    for (let pass = 0; pass < 3; pass++) await setImmediate().then(probe.collectGarbage);
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },

  residentBytes: (): number => process.memoryUsage.rss(),

  async startProfile(): Promise<void> {
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.setSamplingInterval', { interval: 250 });
    await inspector.post('Profiler.start');
  },

  async saveProfile(file: string): Promise<void> {
    const { profile } = await inspector.post('Profiler.stop');
    writeFileSync(file, JSON.stringify(profile));
    inspector.disconnect();
  },
};

export type Probe = typeof probe;

serve(probe);
