import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['standoff-source', 'module', 'node'] } },
  test: {
    include: ['{packages,apps}/*/{src,test,build}/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    // The default leaves one core idle, which on two cores doubles the run.
    maxWorkers: '100%',
    // A guard against hangs, roomy enough for a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
