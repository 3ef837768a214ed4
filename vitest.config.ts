import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['standoff-source', 'module', 'node'] } },
  test: {
    include: ['{packages,apps}/*/{src,test,build}/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    // One more than the cores, since the server's tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // A guard against hangs, roomy enough for a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
